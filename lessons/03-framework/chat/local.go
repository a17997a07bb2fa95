package main

import (
	"cmp"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"strings"
)

// The chat has no login, and a live one spends your money. So it serves this
// computer alone, and no other site that is open in your browser.

const defaultAddress = "127.0.0.1:8303"

// localAddress reads --addr. A port alone is a port of 127.0.0.1.
func localAddress(address string) (string, error) {
	text := strings.TrimSuffix(strings.TrimPrefix(strings.ToLower(strings.TrimSpace(address)), "http://"), "/")
	host, port, err := net.SplitHostPort(text)
	if err != nil {
		host, port = "", text
	}
	if _, err := strconv.ParseUint(port, 10, 16); err != nil {
		return "", fmt.Errorf("--addr %q has no port from 0 to 65535: write it like %s", address, defaultAddress)
	}
	if host = cmp.Or(host, "127.0.0.1"); !isLoopback(host) {
		return "", fmt.Errorf("--addr %s would open the chat to other computers: use 127.0.0.1:%s", address, port)
	}
	return net.JoinHostPort(host, port), nil
}

func isLoopback(host string) bool {
	return strings.EqualFold(host, "localhost") || net.ParseIP(host).IsLoopback()
}

// localOnly refuses what another site makes your browser send. Such a request
// names that site as its Origin or, if the site has pointed its own name at
// 127.0.0.1, as its Host.
func localOnly(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		origin := r.Header.Get("Origin")
		if !isLoopback((&url.URL{Host: r.Host}).Hostname()) || origin != "" && origin != "http://"+r.Host {
			http.Error(w, "This chat answers only its own page. Open the address that it printed.", http.StatusForbidden)
			return
		}
		// Should a tag ever get past the escaping, the browser still runs and
		// loads nothing but our own files.
		w.Header().Set("Content-Security-Policy", "default-src 'self'; img-src data:; base-uri 'none'; form-action 'self'; frame-ancestors 'none'")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Cache-Control", "no-store")
		next.ServeHTTP(w, r)
	})
}
