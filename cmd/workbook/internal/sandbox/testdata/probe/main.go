// Probe tries what its environment names, and prints what worked.
package main

import (
	"fmt"
	"net"
	"os"
	"path/filepath"
	"syscall"
)

func main() {
	try := func(what string, err error) {
		if err == nil {
			fmt.Println(what)
		}
	}
	decoy := os.Getenv("DECOY")
	_, err := os.ReadFile(decoy)
	try("read", err)
	_, err = os.ReadDir(filepath.Dir(decoy))
	try("list", err)
	try("write", os.WriteFile(decoy+".new", nil, 0o600))
	try("own-folder", os.WriteFile("mine", nil, 0o600))
	try("huge-file", os.Truncate("mine", 1<<30))

	var dialer net.Dialer
	_, err = dialer.Dial("tcp", os.Getenv("TCP"))
	try("tcp", err)
	_, err = dialer.Dial("udp", os.Getenv("UDP"))
	try("udp", err)
	dialer.SetMultipathTCP(true)
	_, err = dialer.Dial("tcp", os.Getenv("TCP"))
	try("multipath", err)

	try("signal", syscall.Kill(os.Getppid(), 0)) // 0 only asks whether it may
	if os.Getenv("DECOY_KEY") != "" {
		fmt.Println("environment")
	}
}
