package check

import (
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
)

// SeedVariable names the environment variable that fixes the seed.
const SeedVariable = "WORKBOOK_SEED"

// Seed returns the text of WORKBOOK_SEED, or a new seed if that is empty.
func Seed() string {
	if seed := os.Getenv(SeedVariable); seed != "" {
		return seed
	}
	return fmt.Sprintf("%06x", rand.N(1<<24))
}

// A Rand is the only source of chance in a check. It depends on the seed, the
// exercise and the check's name, so adding one check changes no other's tasks.
type Rand struct{ *rand.Rand }

func newRand(seed, id, name string) *Rand {
	return &Rand{rand.New(rand.NewChaCha8(sha256.Sum256(fmt.Appendf(nil, "%q %q %q", seed, id, name))))}
}

// Between returns a number from low to high, both included.
func (r *Rand) Between(low, high int) int { return low + r.IntN(high-low+1) }

// Word returns a made-up word of six letters, which no solution can know.
func (r *Rand) Word() string {
	const consonants, vowels = "bdfgklmnprstvz", "aeiou"
	var word strings.Builder
	for range 3 {
		word.WriteByte(consonants[r.IntN(len(consonants))])
		word.WriteByte(vowels[r.IntN(len(vowels))])
	}
	return word.String()
}

// Pick returns one of the pool. Use it for values only: if the members are
// different kinds of case, range over all of them, or luck decides the verdict.
func Pick[V any](r *Rand, pool ...V) V { return pool[r.IntN(len(pool))] }

// Sample returns n different members of the pool, in random order.
func Sample[V any](r *Rand, n int, pool ...V) []V {
	sample := make([]V, n)
	for i, at := range r.Perm(len(pool))[:n] {
		sample[i] = pool[at]
	}
	return sample
}
