//go:build solution

package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestEachMutantIsOneChangeThatCompiles(t *testing.T) {
	const source = `package p
func f(a, b int, quiet bool) (sum int) {
	limit := 3
	if a < limit && !quiet {
		sum += b
	}
	return sum
}`
	all, err := mutants([]byte(source))
	require.NoError(t, err)
	var changes []string
	for _, m := range all {
		changes = append(changes, m.change)
		assert.NotEqual(t, source, string(m.source))
		positions := token.NewFileSet()
		file, err := parser.ParseFile(positions, "", m.source, 0)
		require.NoError(t, err, m.change)
		_, err = new(types.Config).Check("p", positions, []*ast.File{file}, nil)
		assert.NoError(t, err, m.change)
	}
	assert.ElementsMatch(t, []string{
		"`3` becomes 4 in limit := 3", "`3` becomes (2) in limit := 3",
		"`a < limit && !quiet` is always true", "`a < limit && !quiet` is always false", "`a < limit && !quiet` uses ||",
		"`a < limit` is left out of its condition", "`!quiet` is left out of its condition",
		"`a < limit` uses <=", "`a < limit` uses >=", "`!quiet` loses its !", "`sum += b` is removed",
	}, changes)
}
