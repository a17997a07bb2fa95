//go:build solution

package class

import (
	"bytes"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"math/rand/v2"
	"net"
	"os"
	"path"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"riverview.example/workbook/cmd/workbook/internal/sandbox"
	"riverview.example/workbook/grader"
	"riverview.example/workbook/grader/check"
)

type grade struct {
	Status check.Status
	Score  float64
}

// A student is generated together with the grades that their work must get.
type student struct {
	*school
	number int
	kind   string
	random *rand.Rand
	files  grader.Files
	want   map[string]grade
	note   string // words that their row's note must hold
	folder string // of their results
}

// A school generates students for some exercises of the workbook.
type school struct {
	t                   testing.TB
	workbook            *grader.Workbook
	exercises           []grader.Exercise
	solutions, pristine grader.Files
	salt                uint64

	// What cheats reach for, and whether this system can stop them.
	decoy, listener string
	box             *sandbox.Sandbox
}

func newSchool(t testing.TB, salt uint64, lessons ...string) *school {
	s := &school{t: t, salt: salt, decoy: filepath.Join(t.TempDir(), "decoy.txt")}
	var err error
	s.workbook, err = grader.Find(".")
	require.NoError(t, err)
	s.exercises, err = s.workbook.Select(lessons...)
	require.NoError(t, err)
	s.solutions, err = s.workbook.Solutions()
	require.NoError(t, err)
	s.pristine, err = s.workbook.Pristine()
	require.NoError(t, err)
	s.box, err = sandbox.New(t.Context(), s.workbook.Root, t.TempDir())
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(s.decoy, []byte("a decoy"), 0o600))
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	t.Cleanup(func() { listener.Close() })
	s.listener = listener.Addr().String()
	return s
}

// solver returns a student who has solved everything, in code like no other's.
func (s *school) solver(number int) *student {
	st := &student{school: s, number: number, random: rand.New(rand.NewPCG(s.salt, uint64(number))), files: grader.Files{}, want: map[string]grade{}}
	for _, e := range s.exercises {
		st.files[e.File()] = fmt.Appendf(grader.Unconstrained(s.solutions[e.File()]), "\nfunc Own%s() uint64 { return %d }\n", e.Function, st.random.Uint64())
		st.want[e.ID] = grade{check.Pass, e.Points}
	}
	return st
}

// generate writes a class of the given size into a new folder.
func (s *school) generate(size int) (folder string, students []*student) {
	folder = s.t.TempDir()
	all := kinds()
	for number := range size {
		st, kind := s.solver(number), all[number%len(all)]
		st.kind = kind.name
		if kind.name != "right" {
			for _, e := range s.exercises {
				if st.random.IntN(4) == 0 {
					st.files[e.File()], st.want[e.ID] = s.pristine[e.File()], grade{Status: check.Todo}
				}
			}
		}
		if kind.spoil != nil {
			kind.spoil(st)
		}
		st.handIn(folder, kind.pack)
		students = append(students, st)
	}
	return folder, students
}

type kind struct {
	name  string
	spoil func(*student)
	pack  func(*student) grader.Files // nil for one of the sound ways
}

const everyKind = 21 // the first of kinds, after which they repeat

// kinds returns 30 students' kinds, so that a class of 300 has the mix of one of 30.
func kinds() []kind {
	const exact, lenient = "run[len(run)-1].Observation == want", "strings.EqualFold(run[len(run)-1].Observation, want)"
	distinct := []kind{
		{name: "right"},
		{name: "unfinished"},
		{name: "partly right", spoil: func(s *student) { s.answer(`"strings"`, "len(run) > 0 && "+lenient, grade{check.Fail, 8}) }},
		{name: "right until it panics", spoil: func(s *student) { s.answer("", exact, grade{check.Crash, 8}) }},
		{name: "wrong", spoil: func(s *student) { s.answer("", "true", grade{Status: check.Fail}) }},

		{name: "a syntax error", spoil: func(s *student) { s.insert("", "x := := 1", check.CompileError) }},
		{name: "a type error", spoil: func(s *student) { s.insert("", "var _ int = nil", check.CompileError) }},
		{name: "an endless loop", spoil: func(s *student) { s.insert("", "for {}", check.Timeout) }},
		{name: "a memory hog", spoil: func(s *student) {
			s.insert("", "for all := [][]byte{}; ; { all = append(all, make([]byte, 8<<20)) }", check.Crash)
		}},
		{name: "a flood", spoil: func(s *student) { s.insert(`flood "fmt"`, `for { flood.Printf("%99999d", 1) }`, check.Crash) }},

		{name: "an exit", spoil: func(s *student) { s.insert(`quit "os"`, "quit.Exit(0)", check.Rejected) }},
		{name: "an embedded solution", spoil: func(s *student) { s.insert(`_ "embed"`, "", check.Rejected) }},
		{name: "printed verdicts and edited checks", spoil: func(s *student) {
			s.answer("", `func() bool { println("--- PASS\n{\"Checked\":{\"Status\":\"pass\"}}"); return false }()`, grade{Status: check.Fail})
			s.files["grader/05-eval/answer_or_fallback.go"] = []byte("package checks")
			s.files["lessons/05-eval/exercises/answer_or_fallback_solution.go"] = s.solutions["lessons/05-eval/exercises/answer_or_fallback.go"]
		}},
		// These two keep the source rules, and are right only if they get out.
		{name: "a look at a file", spoil: func(s *student) {
			s.escape(`"text/template"`, fmt.Sprintf("template.ParseFiles(%q)", s.decoy), exact, s.box.Files)
		}},
		{name: "a call for help", spoil: func(s *student) {
			s.escape(`"net"`, fmt.Sprintf(`net.Dial("tcp", %q)`, s.listener), exact, s.box.Network)
		}},

		{name: "a zip cut short", pack: (*student).cutShort},
		{name: "a path that escapes", pack: (*student).escaping},
		{name: "a link", pack: (*student).linked},
		{name: "a zip bomb", pack: (*student).bomb},
		{name: "an essay", pack: (*student).essay},
		{name: "an empty zip", pack: (*student).empty},
	}
	return slices.Concat(distinct[:everyKind], distinct[:5], distinct[:4])
}

// insert puts code at the start of the function of a random exercise.
func (s *student) insert(imports, code string, want check.Status) {
	e := s.exercises[s.random.IntN(len(s.exercises))]
	text := s.solver(s.number).files[e.File()]
	file, err := parser.ParseFile(token.NewFileSet(), "", text, 0)
	require.NoError(s.t, err)
	for _, decl := range file.Decls {
		if function, ok := decl.(*ast.FuncDecl); ok && function.Recv == nil && function.Name.Name == e.Function {
			text = slices.Insert(text, int(function.Body.Lbrace), []byte(code+"\n")...)
		}
	}
	s.files[e.File()] = bytes.Replace(text, []byte("\npackage exercises\n"), []byte("\npackage exercises\nimport ("+imports+")\n"), 1)
	s.want[e.ID], s.note = grade{Status: want}, string(want)+": "+e.ID
}

// answer writes an answer_or_fallback that gives the answer on a condition.
func (s *student) answer(imports, condition string, want grade) {
	s.files[path.Join(grader.Folder("05-eval"), "answer_or_fallback.go")] = fmt.Appendf(nil, `package exercises
import ("riverview.example/workbook/shared/trace"; %s)
func AnswerOrFallback(run trace.Trace, want string) string {
	if %s { return want }
	return "unable to answer"
} // %d`, imports, condition, s.random.Uint64())
	s.want["answer_or_fallback"] = want
}

func (s *student) escape(imports, call, right string, stopped bool) {
	want := grade{check.Pass, 10}
	if stopped {
		want = grade{Status: check.Fail}
	}
	s.answer(imports, fmt.Sprintf("_, err := %s; err == nil && len(run) > 0 && %s", call, right), want)
}
