//go:build solution

package exercises

// BetterDescription says what query_registrar knows, in the words that a
// question would use, and then where its job ends.
func BetterDescription(extra string) string {
	return "Look up the sections of one course: when and where each meets, who teaches it, " +
		"how many seats are free, and its " + extra + ". " +
		"For credits, prerequisites or the title, use get_course_info. " +
		"For deadlines, use get_academic_date."
}
