package shell

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"github.com/ibsh/ibsh/builtins"
	"github.com/ibsh/ibsh/umad"
)

// options is ibsh's own command line.
type options struct {
	device      string
	port        uint8
	sim, ibsim  string
	write       bool
	dryRun      bool
	json        bool
	showKeys    bool
	trace       bool
	allowDirs   []string
	nodeNameMap string
	keyFiles    keyFiles
	timeout     timeout
	retries     uint8
	smpWindow   uint16
	perfWindow  uint16
	saWindow    uint16

	code        *string // after -c
	interactive bool
	check       bool
	list        bool
	source      bool
	completion  string
	version     bool
	help        bool

	args       []string // the script and its arguments
	invocation string   // "ibsh" and the flags that another command needs to reach the same fabric
}

// sessionFlags are the flags that also work after the script's name.
func (o *options) sessionFlags() *pflag.FlagSet {
	f := pflag.NewFlagSet("ibsh", pflag.ContinueOnError)
	f.SortFlags = false
	f.StringVarP(&o.device, "local-ca", "C", "", "use the local adapter `CA`")
	f.Uint8VarP(&o.port, "local-port", "P", 0, "use local port `PORT`")
	f.StringVar(&o.sim, "sim", "", "use the built-in `FABRIC`: demo (the default), faulty, opa, a shape or a topology file")
	f.Lookup("sim").NoOptDefVal = "demo"
	f.StringVar(&o.ibsim, "ibsim", "", "use the running ibsim at `SOCKET`; implied under ibsim-run")
	f.Lookup("ibsim").NoOptDefVal = ibsimSocket()
	f.BoolVar(&o.write, "write", false, "allow changes to the fabric")
	f.BoolVar(&o.dryRun, "dry-run", false, "show each change, old and new, and send none")
	f.BoolVar(&o.json, "json", false, "print results as JSON")
	f.BoolVar(&o.showKeys, "show-keys", false, "print keys instead of masking them")
	o.keyFiles.addFlags(f)
	f.StringArrayVar(&o.allowDirs, "allow-dir", nil, "let the script read and write files below `DIR`; may be repeated")
	f.StringVar(&o.nodeNameMap, "node-name-map", "", "name nodes as `FILE` says")
	o.timeout = timeout(umad.DefaultTimeout)
	f.Var(&o.timeout, "timeout", "wait this `TIME` for each reply; a bare number is milliseconds")
	f.Uint8Var(&o.retries, "retries", umad.DefaultTries-1, "resend a read `N` times")
	f.Uint16Var(&o.smpWindow, "smp-window", umad.DefaultSMPWindow, "keep at most `N` SMPs in flight")
	f.Uint16Var(&o.perfWindow, "perf-window", umad.DefaultPerfWindow, "keep at most `N` counter and other GMP requests in flight")
	f.Uint16Var(&o.saWindow, "sa-window", umad.DefaultSAWindow, "keep at most `N` SA queries in flight")
	f.BoolVar(&o.trace, "trace", false, "log each MAD, decoded, and show tracebacks through built-in code")
	return f
}

// modeFlags choose what ibsh does, and come before the script's name.
func (o *options) modeFlags() *pflag.FlagSet {
	f := pflag.NewFlagSet("ibsh", pflag.ContinueOnError)
	f.SortFlags = false
	f.FuncP("command", "c", "run `CODE` and show the value of its last expression", func(code string) error {
		o.code = &code
		return nil
	})
	f.BoolVarP(&o.interactive, "interactive", "i", false, "enter the REPL after the script or the code")
	f.BoolVar(&o.list, "list", false, "list the scripts that can be run by name")
	f.BoolVar(&o.source, "source", false, "print the named script, or a library such as stdlib/NAME.star")
	f.BoolVar(&o.check, "check", false, "find syntax errors and undefined names in the named scripts without running them")
	f.StringVar(&o.completion, "completion", "", "print the completion script for `SHELL`: bash or zsh")
	f.BoolVar(&o.version, "version", false, "print the version")
	f.BoolVarP(&o.help, "help", "h", false, "print this help")
	return f
}

func (o *options) flags() *pflag.FlagSet {
	f := o.modeFlags()
	f.AddFlagSet(o.sessionFlags())
	f.SetInterspersed(false)
	f.SetOutput(io.Discard)
	return f
}

func isSessionFlag(name string) bool { return new(options).sessionFlags().Lookup(name) != nil }

func parseOptions(words []string) (*options, error) {
	o := &options{}
	flags := o.flags()
	if err := flags.Parse(words); err != nil {
		return nil, usagef("%v\nibsh --help lists the flags", explainFlagError(err, flags))
	}
	if o.completion != "" {
		o.args = flags.Args()
		return o, nil
	}
	// A script's top level may use the fabric before its main is known, so ibsh's flags are taken out first.
	var own []string
	for rest := flags.Args(); len(rest) > 0; rest = rest[1:] {
		if rest[0] == "--" {
			o.args = append(o.args, rest...)
			break
		}
		long, isLong := strings.CutPrefix(rest[0], "--")
		name, _, hasValue := strings.Cut(long, "=")
		if !isLong || !isSessionFlag(name) {
			o.args = append(o.args, rest[0])
			continue
		}
		own = append(own, rest[0])
		if !hasValue && flags.Lookup(name).NoOptDefVal == "" && len(rest) > 1 {
			rest = rest[1:]
			own = append(own, rest[0])
		}
	}
	if err := flags.Parse(own); err != nil {
		return nil, usagef("%v", err)
	}
	// Taken for an argument, a fabric's name would leave the run on the wrong fabric.
	if i := slices.Index(words, "--sim") + 1; i > 0 && i < len(words) && looksLikeFabric(words[i]) {
		return nil, usagef("write --sim=%s, with the equals sign", words[i])
	}
	// An unset shell variable must not turn a rehearsal into the real thing.
	for _, name := range []string{"sim", "ibsim", "local-ca", "node-name-map", "mkey-file", "sa-key-file", "vs-key-file", "cc-key-file"} {
		if flag := flags.Lookup(name); flag.Changed && flag.Value.String() == "" {
			return nil, usagef("--%s has an empty value", name)
		}
	}
	o.invocation = invocation(flags)
	return o, o.validate()
}

func invocation(flags *pflag.FlagSet) string {
	command := "ibsh"
	flags.Visit(func(flag *pflag.Flag) {
		if strings.HasSuffix(flag.Name, "sim") || strings.HasSuffix(flag.Name, "key-file") {
			command += " --" + flag.Name + "=" + shellWord(flag.Value.String())
		}
	})
	return command
}

// shellWord quotes text for a shell, if it needs that.
func shellWord(text string) string {
	const plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=:,./@"
	if strings.Trim(text, plain) == "" {
		return text
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}

func (o *options) validate() error {
	localPort := o.device != "" || o.port != 0
	switch {
	case o.sim != "" && o.ibsim != "", (o.sim != "" || o.ibsim != "") && localPort:
		return usagef("choose one fabric: --sim, --ibsim, or a local port with -C and -P")
	case o.smpWindow == 0 || o.perfWindow == 0 || o.saWindow == 0:
		return usagef("a window must be at least 1")
	case o.code != nil && len(o.args) > 0:
		return usagef("unexpected argument %q after -c CODE", o.args[0])
	}
	for _, dir := range o.allowDirs {
		if info, err := os.Stat(dir); err != nil || !info.IsDir() {
			return usagef("--allow-dir %s: no such folder", dir)
		}
	}
	// ibsim-run's preloaded library cannot catch a static binary, which would reach the real fabric.
	if o.sim == "" && o.ibsim == "" && strings.Contains(os.Getenv("LD_PRELOAD"), "libumad2sim") {
		o.ibsim = ibsimSocket()
	}
	return nil
}

func looksLikeFabric(word string) bool {
	return regexp.MustCompile(`^((demo|faulty|opa|opa-faulty)(\+|$)|(fattree\d|torus|ring|random):)`).MatchString(word)
}

func ibsimSocket() string { return cmp.Or(os.Getenv("IBSIM_SOCKNAME"), "sim") }

func usagef(format string, args ...any) error {
	return builtins.UsageError(fmt.Sprintf(format, args...))
}

// timeout is a duration, or milliseconds as the stock tools take them.
type timeout time.Duration

func (t *timeout) String() string { return time.Duration(*t).String() }
func (t *timeout) Type() string   { return "timeout" }

func (t *timeout) Set(text string) error {
	if _, err := strconv.ParseUint(text, 10, 32); err == nil {
		text += "ms"
	}
	d, err := time.ParseDuration(text)
	if err != nil || d < time.Millisecond {
		return errors.New("not a time such as 200ms or 2s")
	}
	*t = timeout(d)
	return nil
}
