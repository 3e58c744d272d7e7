# Builds and checks ibsh. `make` and `make test` need only Go.

VERSION ?= $(or $(patsubst v%,%,$(shell git describe --tags --match 'v*' 2>/dev/null)),0.1.0)
PREFIX  ?= /usr/local
SHARE   := $(DESTDIR)$(PREFIX)/share
ARCHES  := amd64 arm64 ppc64le
BUILD   := CGO_ENABLED=0 go build -trimpath -ldflags '-s -w -X github.com/ibsh/ibsh/internal/shell.Version=$(VERSION)'
LINT    := go run github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.12.2
NFPM    := go run github.com/goreleaser/nfpm/v2/cmd/nfpm@v2.43.0
TAGS    := peers,guest

.PHONY: ibsh install test test-race test-peers bench fuzz lint generate check-generated dist clean

ibsh:
	$(BUILD) -o ibsh ./cmd/ibsh

# It does not build, since root may have no Go.
install:
	@test -x ibsh || { echo 'run make first'; exit 1; }
	install -D ibsh $(DESTDIR)$(PREFIX)/bin/ibsh
	install -D -m 644 docs/ibsh.1 $(SHARE)/man/man1/ibsh.1
	./ibsh --completion bash | install -D -m 644 /dev/stdin $(SHARE)/bash-completion/completions/ibsh
	./ibsh --completion zsh | install -D -m 644 /dev/stdin $(SHARE)/zsh/site-functions/_ibsh

test:
	go test -timeout 30m ./...

test-race:
	go test -race -timeout 30m ./...

# Against the stock tools, OpenSM and the kernel's driver. Needs root and the packages in .ci/run.
test-peers:
	go test -count=1 -tags peers -timeout 45m ./test/peers

# JOBS is a pattern that picks jobs by name or fabric.
bench:
	go run ./test/bench $(JOBS)

FUZZTIME ?= 2m
fuzz:
	@set -e; grep -rEo --include='*_test.go' '^func Fuzz\w+' . | while IFS=: read -r file target; do \
		go test $$(dirname $$file) -run '^$$' -fuzz "^$${target#func }$$" -fuzztime $(FUZZTIME); \
	done

lint:
	$(LINT) run --build-tags $(TAGS) ./...
	go vet -tags $(TAGS) ./...
	go mod tidy -diff
	CGO_ENABLED=0 GOOS=darwin GOARCH=arm64 go build -o /dev/null ./cmd/ibsh

# The wire first: the reference page is made by a program that imports it.
generate:
	go generate ./mad/...
	go generate ./internal/...

GENERATED := mad/*_gen.go mad/opa/*_gen.go docs/reference.md docs/ibsh.1
check-generated:
	@before=$$(cat $(GENERATED) | cksum) && $(MAKE) -s generate && \
		[ "$$before" = "$$(cat $(GENERATED) | cksum)" ] || { echo 'generated files were out of date; commit them'; exit 1; }

dist:
	rm -rf dist && mkdir -p dist build/package
	go run ./cmd/ibsh --completion bash >build/package/ibsh.bash
	go run ./cmd/ibsh --completion zsh >build/package/_ibsh
	gzip -9nc docs/ibsh.1 >build/package/ibsh.1.gz
	set -e; for arch in $(ARCHES); do \
		GOOS=linux GOARCH=$$arch $(BUILD) -o dist/ibsh-$(VERSION)-linux-$$arch ./cmd/ibsh; \
		cp dist/ibsh-$(VERSION)-linux-$$arch build/package/ibsh; \
		for format in deb rpm; do \
			ARCH=$$arch VERSION=$(VERSION) $(NFPM) package --config nfpm.yaml --packager $$format --target dist; \
		done; \
	done
	cd dist && sha256sum ibsh* >SHA256SUMS

clean:
	rm -rf ibsh build dist
