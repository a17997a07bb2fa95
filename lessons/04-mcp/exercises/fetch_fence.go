//go:build !solution

package exercises

import "riverview.example/workbook/shared/todo"

// FetchFence reports whether at least one of the rules allows the address. A
// rule is a host in lower case, with or without a path that has no final slash:
//
//	riverview.example        that host alone, any path
//	*.riverview.example      hosts under it at any depth, but not riverview.example itself
//	docs.example/go          the path /go and all below it, such as /go/maps, but not /golf
//	*.wiki.example/en/math   both at once
//
// Letter case does not count in the address's host, and does in its path. The
// path is judged after percent-decoding. The query and fragment play no part.
//
// Whatever the rules say, refuse an address that
//
//   - does not parse, or whose scheme is not http or https
//   - has user info, as in http://name@host/, or a port
//   - has ".." as a whole segment of its path, wherever that would lead
//   - has a backslash in its path, which some servers take for a slash
func FetchFence(rules []string, address string) bool {
	panic(todo.NotStarted)
}
