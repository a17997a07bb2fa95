package main

import (
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestLocalAddress(t *testing.T) {
	for given, want := range map[string]string{
		"9000": "127.0.0.1:9000", ":9000": "127.0.0.1:9000", "[::1]:0": "[::1]:0", "http://LocalHost:80/": "localhost:80",
	} {
		got, err := localAddress(given)
		assert.NoError(t, err)
		assert.Equal(t, want, got)
	}
	for given, want := range map[string]string{
		"0.0.0.0:80": "other computers", "[::]:80": "other computers", "site.example:80": "other computers",
		"localhost": "no port", "": "no port", ":70000": "no port",
	} {
		_, err := localAddress(given)
		assert.ErrorContains(t, err, want, given)
	}
}

func TestForeignHostsAndOriginsAreRefused(t *testing.T) {
	handler := newServer(tutor{}, "none", false)
	for _, c := range []struct {
		host, origin string
		want         int
	}{
		{"127.0.0.1:8303", "", http.StatusOK},
		{"[::1]:8303", "", http.StatusOK},
		{"localhost:8303", "http://localhost:8303", http.StatusOK},
		{"site.example:8303", "http://site.example:8303", http.StatusForbidden},
		{"localhost.site.example", "", http.StatusForbidden},
		{"localhost:8303", "https://site.example", http.StatusForbidden},
		{"localhost:8303", "http://localhost:3000", http.StatusForbidden},
		{"localhost:8303", "null", http.StatusForbidden},
	} {
		request, response := httptest.NewRequest(http.MethodGet, "/", nil), httptest.NewRecorder()
		request.Host = c.host
		request.Header.Set("Origin", c.origin)
		handler.ServeHTTP(response, request)
		assert.Equal(t, c.want, response.Code, c)
	}
}
