package standin

import (
	"hash/fnv"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
)

// SlipRate is the share of answers in which the stand-in miscopies a number at
// temperature 1 or more. Below that, the rate falls in proportion. The draw
// depends on the question and the request's seed. Requests without a seed take
// 1, 2, 3 and so on.
const SlipRate = 0.25

var numeral = regexp.MustCompile(`\d+(\.\d+)?`)

// slip may change the first number that the answer adds to the question.
func slip(answer, asked string, temperature float32, seed int64) string {
	hash := fnv.New64a()
	hash.Write([]byte(asked))
	if rand.New(rand.NewPCG(hash.Sum64(), uint64(seed))).Float64() >= SlipRate*float64(min(temperature, 1)) {
		return answer
	}
	given := numeral.FindAllString(asked, -1)
	for _, at := range numeral.FindAllStringIndex(answer, -1) {
		if number := answer[at[0]:at[1]]; !slices.Contains(given, number) {
			whole, _, _ := strings.Cut(number, ".")
			units := at[0] + len(whole) - 1
			return answer[:units] + string("1234567898"[answer[units]-'0']) + answer[units+1:]
		}
	}
	return answer
}
