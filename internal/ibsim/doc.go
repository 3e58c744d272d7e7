// Package ibsim speaks the socket protocol of ibsim, the stock fabric simulator.
// It works on Linux only, because ibsim listens on abstract Unix sockets.
package ibsim
