package main

import (
	"context"
	"embed"
	"fmt"
	"io/fs"
	"strings"

	"go.yaml.in/yaml/v3"

	"riverview.example/workbook/shared/agent"
	"riverview.example/workbook/shared/llm/scripted"
	"riverview.example/workbook/shared/notebook"
	"riverview.example/workbook/shared/riverview"
	"riverview.example/workbook/shared/textfile"
)

//go:embed skills
var skillFiles embed.FS

type skill struct{ Name, Description, steps string }

// readSkills reads each skills/*/SKILL.md: YAML between two lines of dashes,
// and then the steps.
func readSkills(files fs.FS) ([]skill, error) {
	paths, err := fs.Glob(files, "skills/*/SKILL.md")
	if err != nil {
		return nil, err
	}
	var all []skill
	for _, path := range paths {
		data, err := fs.ReadFile(files, path)
		if err != nil {
			return nil, err
		}
		head, steps, found := strings.Cut(strings.TrimSpace(string(textfile.Clean(data))), "\n---")
		s := skill{steps: strings.TrimSpace(steps)}
		if err := yaml.Unmarshal([]byte(head), &s); err != nil {
			return nil, fmt.Errorf("%s: %w (put a description that holds a colon in quotes)", path, err)
		}
		if !found || s.Name == "" || s.Description == "" {
			return nil, fmt.Errorf("%s must open with a name: and a description:, between two lines of ---", path)
		}
		all = append(all, s)
	}
	return all, nil
}

// offerSkills returns a menu for the system prompt, and the tool that opens one skill.
func offerSkills(all []skill) (menu string, load agent.Tool) {
	menu = "If one of these skills fits the question, load it first and follow it."
	steps, names := map[string]string{}, []string{}
	for _, s := range all {
		menu += fmt.Sprintf("\n- %s: %s", s.Name, s.Description)
		steps[s.Name], names = s.steps, append(names, s.Name)
	}
	type args struct {
		Name string `json:"name"`
	}
	return menu, agent.NewTool("load_skill", "Read the steps of a skill.",
		func(_ context.Context, in args) (string, error) { return steps[in.Name], nil },
		agent.Enum("name", names...))
}

// followsTheSkill plays a model that does as the skill says.
func followsTheSkill(college *riverview.College) *scripted.Model {
	course, deadline := college.Courses[2], college.Calendar[2]
	return scripted.New(
		scripted.Call("load_skill", `{"name":"dropping-a-course"}`),
		scripted.Call("get_course_info", fmt.Sprintf(`{"code":%q}`, course.Code)).
			And("get_academic_date", fmt.Sprintf(`{"event":%q}`, deadline.Name)),
		scripted.Say(fmt.Sprintf("Course: %s, %s\nDeadline: %s\nNext step: see an adviser, as your aid may change.",
			course.Code, course.Title, deadline.Date)))
}

// # Skills
//
// Sometimes the agent has the tools and lacks the know-how. A skill is a folder
// with a `SKILL.md` in it: a name, a line that says when it applies, and the steps.
// Only the name and that line go into the system prompt. The model loads the rest
// when it needs it. This lesson has two, in its `skills` folder.
//
// # Pay for what you open
//
// A skill that is not loaded never enters the conversation. So an agent can
// have many long skills for one line each. A skill adds no new power, but it is
// instructions that the model will follow: read one before you install it. Add a
// folder of your own, and run this cell with `--live`.
//
//notebook:show offerSkills
func skills(nb *notebook.Page) error {
	all, err := readSkills(skillFiles)
	if err != nil {
		return err
	}
	menu, load := offerSkills(all)
	nb.Printf("%s\n\n", menu)

	college := riverview.New()
	helper := agent.New(nb.ModelOr(followsTheSkill(college)), append(college.Tools(), load),
		agent.SystemPrompt(riverview.SystemPrompt+"\n"+menu))
	run, err := helper.Ask(nb.Context(), "I want to drop CSCI 310. What should I do?")
	nb.Show(run.Trace())
	return err
}
