// Chat answers questions about the workbook's lessons, in a browser. The agent
// is in tutor.go. The rest is an ordinary web server.
package main

import (
	"context"
	"errors"
	"flag"
	"net"
	"net/http"
	"time"

	"riverview.example/workbook/lessons"
	"riverview.example/workbook/shared/exit"
	"riverview.example/workbook/shared/notebook"
)

func main() { program().Main() }

func program() notebook.Program {
	return notebook.Program{
		Name:  "03-framework/chat",
		About: "Serves a chat about the lessons to a browser on this computer.",
		Flags: func(set *flag.FlagSet) {
			set.String("addr", defaultAddress, "listen on `ADDRESS` (default "+defaultAddress+"); port 0 takes any free port")
		},
		Start: serve,
	}
}

// serve runs until Ctrl-C.
func serve(nb *notebook.Page) error {
	address, err := localAddress(nb.Flag("addr"))
	if err != nil {
		return exit.Usage(err)
	}
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return exit.Usagef("%w (--addr 127.0.0.1:0 takes any free port)", err)
	}
	server := &http.Server{
		Handler:           newServer(tutor{nb.Model(), lessons.Pages()}, nb.AboutModel(), nb.Live()),
		BaseContext:       func(net.Listener) context.Context { return nb.Context() }, // Ctrl-C stops the runs too
		ReadHeaderTimeout: 10 * time.Second,
	}
	context.AfterFunc(nb.Context(), func() { _ = server.Close() })

	nb.Printf("Model: %s\nOpen http://%s in a browser. Ctrl-C stops the chat.\n", nb.AboutModel(), listener.Addr())
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}
