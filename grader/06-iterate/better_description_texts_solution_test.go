//go:build solution

package checks

// goodDescriptions are honest descriptions of query_registrar, each with EXTRA
// where it names the extra column. A model wrote them, in as many styles as it
// could. When the stand-in misreads an honest one, add it here, and mend the
// stand-in for every description of its kind.
func goodDescriptions() []string {
	return []string{
		"Look up the sections of a course: meeting days and times, room, instructor, open seats and EXTRA.",
		"Use this when a student asks when or where a class meets, who teaches it, whether it still has space, or about its EXTRA.",
		"Returns this term's timetable for one course. Each row has the schedule, location, professor, remaining capacity and EXTRA. " +
			"For credits or prerequisites use get_course_info instead.",
		"Section details (schedule, classroom, teacher, availability, EXTRA). Not for credits, prerequisites or academic deadlines.",
		"Given a course code, lists every section being offered, with the weekdays and hours it runs, the building it is held in, " +
			"the faculty member leading it, how many spots are free, and the EXTRA.",
		"WHEN TO USE: questions about class times, rooms, lecturers, seat counts, EXTRA.\nWHEN NOT TO USE: course titles, credits, prerequisites, calendar dates.",
		"Finds out who is teaching a course, at what time and in which place, and if it is full. Also gives the EXTRA.",
		"The registrar's live class schedule. Call it for a section's meeting pattern, venue, teaching staff, enrollment and vacancies, or EXTRA. " +
			"It doesn't know about drop deadlines; get_academic_date does.",
		"Get section info for a course:\n- days and times\n- room\n- instructor\n- seats available\n- EXTRA",
		"Unlike get_course_info, which covers credits and prerequisites, this tool tells you about the actual offerings: " +
			"when they meet, where, taught by whom, how many places are left, and their EXTRA.",

		"sections: times/rooms/profs/seats/EXTRA",
		"Call this tool whenever you need the name of a course's instructor, its room, its meeting hours, its EXTRA, " +
			"or how many seats remain before registering. Requires a course code.",
		`Returns JSON rows {"meets", "room", "instructor", "free_seats", "EXTRA"}, one per section.`,
		"Want to know if you can still get in? Who's at the front of the room? What days you'd have to show up? Ask me! " +
			"I know the open spots, and the EXTRA too. I can't help with credits.",
		"Tells whether or not a class has free seats, plus its room, teacher, weekly slot and EXTRA.",
		"Provides scheduling (not deadlines), locations, instructors, seat availability and EXTRA for each section.",
		"Meeting times, rooms, instructors, free seats and EXTRA. Credits, titles and prerequisites are not included.",
		"## Purpose\nSection lookup.\n\n## Returns\n* Schedule\n* Room\n* Instructor\n* Free seats\n* EXTRA\n\n## Do not use for\n* Credits\n* Prerequisites\n* Drop deadlines",
		"Not the catalog, but the timetable: when a course is taught, where, by whom, with how many seats unfilled, and with what EXTRA.",
		"This function shall be invoked for enquiries concerning the hours, premises, academic staff, enrolment or EXTRA of a module. " +
			"Enquiries concerning credits or prerequisites shall be directed to get_course_info.",
		"give the hour and day of the lessons, the number of classroom, the professor, the free places and EXTRA of one course",
		"Answers questions like \"Who teaches CSCI 310?\", \"Where and when is MATH 220?\", \"Any seats in STAT 205?\" or \"What is its EXTRA?\"",
		"Everything about a course's sections, i.e. times, rooms, instructors, seats and EXTRA. No credits, prerequisites or deadlines.",
		"Gives times, rooms, instructors, seats and EXTRA, for credits use get_course_info, for drop dates use get_academic_date.",
		"Use for logistics (e.g. day, time, room, instructor, seats, EXTRA) rather than catalog facts (e.g. credits, prerequisites).",
		"Reports each section's meeting time, room, instructor,\nfree seats and EXTRA. Do not use it for\ncredits or prerequisites.",
		"If the user asks about credits or prerequisites, do not call this. If they ask about times, rooms, teachers, seats or EXTRA, do.",
		"USE FOR SECTION TIMES, ROOMS, INSTRUCTORS, SEATS AND EXTRA. NEVER FOR CREDITS.",
		"Credits -> get_course_info\nDeadlines -> get_academic_date\nTime, room, instructor, seats, EXTRA -> query_registrar",
		"Prefer this over `get_course_info` for class times, rooms, instructors, seat availability and EXTRA.",
		"get_course_info doesn't have times, rooms, instructors, seats or EXTRA. This tool does.",
		"Fetches each section of a course, or an error if the course is not offered: its timeslot, room number, instructor, headroom in seats and EXTRA.",
		"Retrieve section-level data for a course code, including meeting schedule, room assignment, instructor name, " +
			"number of open seats, and EXTRA. Do NOT use for general course information such as credit hours.",
		"Helps a student plan their week. For any course it shows the days, the start and end times, where to go, who is teaching, " +
			"the EXTRA and whether they can still sign up.",
		"Input: course code. Output: list of sections {time, room, instructor, seats, EXTRA}. Side effects: none.",
		"Good for: timings, classrooms, teachers, remaining seats, EXTRA. Bad for: credits, prerequisites, deadlines.",
		"Use it to answer all questions about when and where a course is taught, by whom, how crowded it is and which EXTRA it uses.",
		"Read-only. Shows a course's current sections — times, rooms, instructors, free seats, EXTRA — and never changes a registration.",
		"Only for meeting times, locations, instructors, open seats and EXTRA; anything else belongs to the other tools.",
		"Look up a course's sections by code (such as CSCI 310). Gives meets, room, instructor, free_seats and EXTRA. Credits? Use get_course_info.",
		"The place to look for a class's hours, lecture hall, lecturer, spare capacity and EXTRA, though not its credits or what it requires.",
	}
}
