package recording

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
)

// A leaf is one plain value in a request, such as messages[1].content.
type leaf struct{ path, value string }

// A difference is a place where two requests disagree. A side is nil where
// that request has nothing.
type difference struct {
	path          string
	now, recorded *string
}

// differenceFromNearest describes the first difference from the recorded
// request that has the fewest. Of equals, the one that agrees longest wins.
func differenceFromNearest(request string, recorded []string) string {
	leaves := flatten(request)
	var nearest []difference
	for _, other := range recorded {
		found := compare(leaves, flatten(other))
		if len(found) > 0 && (nearest == nil || len(found) < len(nearest) ||
			len(found) == len(nearest) && found[0].agreement() > nearest[0].agreement()) {
			nearest = found
		}
	}
	if nearest == nil {
		return "it differs only in an empty list or object"
	}
	first := nearest[0]
	from := max(0, first.agreement()-20)
	text := fmt.Sprintf("%s is %s, and in the nearest one it is %s", first.path, excerpt(first.now, from), excerpt(first.recorded, from))
	if len(nearest) > 1 {
		text += fmt.Sprintf("; %d values differ in all", len(nearest))
	}
	return text
}

func compare(now, recorded []leaf) []difference {
	unmatched := map[string]*string{}
	for _, l := range recorded {
		unmatched[l.path] = &l.value
	}
	var found []difference
	for _, l := range now {
		if other := unmatched[l.path]; other == nil || *other != l.value {
			found = append(found, difference{l.path, &l.value, other})
		}
		delete(unmatched, l.path)
	}
	for _, l := range recorded {
		if unmatched[l.path] != nil {
			found = append(found, difference{l.path, nil, &l.value})
		}
	}
	return found
}

// agreement returns how many characters the two sides start with in common.
func (d difference) agreement() int {
	if d.now == nil || d.recorded == nil {
		return 0
	}
	a, b, n := []rune(*d.now), []rune(*d.recorded), 0
	for n < len(a) && n < len(b) && a[n] == b[n] {
		n++
	}
	return n
}

func excerpt(value *string, from int) string {
	const width = 70
	if value == nil {
		return "absent"
	}
	runes := []rune(*value)
	if len(runes) <= width {
		from = 0
	}
	text := string(runes[from:min(len(runes), from+width)])
	if from > 0 {
		text = "…" + text
	}
	if from+width < len(runes) {
		text += "…"
	}
	return strconv.Quote(text)
}

func flatten(request string) []leaf {
	var leaves []leaf
	var walk func(path string, value any)
	walk = func(path string, value any) {
		switch value := value.(type) {
		case map[string]any:
			for _, name := range slices.Sorted(maps.Keys(value)) {
				walk(path+"."+name, value[name])
			}
		case []any:
			for i, item := range value {
				walk(path+"["+strconv.Itoa(i)+"]", item)
			}
		default:
			leaves = append(leaves, leaf{path[min(1, len(path)):], fmt.Sprint(value)})
		}
	}
	var value any
	_ = json.Unmarshal([]byte(request), &value) // canonical wrote it
	walk("", value)
	return leaves
}
