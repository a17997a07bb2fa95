package lessons_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"riverview.example/workbook/lessons"
)

func TestEveryLessonInTheFolderIsAPage(t *testing.T) {
	folders, err := filepath.Glob("[0-9][0-9]-*/README.md")
	require.NoError(t, err)
	pages := lessons.Pages()
	require.Len(t, pages, len(folders))
	for i, page := range pages {
		assert.Equal(t, filepath.Dir(folders[i]), page.Name)
		assert.True(t, strings.HasPrefix(page.Markdown, "# Lesson "), page.Name)
		assert.Contains(t, page.About, "not an LLM")
		assert.NotContains(t, page.Markdown, page.About)
	}
}

func TestSections(t *testing.T) {
	const readme = "<!-- Generated. -->\n\n# Kilns\nIntro.\n### 1. Firing\n````text\n```\n# output\n````\n#### Notice\nHeat.\n"
	for _, saved := range []string{readme, "\uFEFF" + strings.ReplaceAll(readme, "\n", "\r\n")} {
		page := lessons.NewPage("07-kilns", saved)
		assert.Equal(t, "Kilns", page.Title)
		assert.Equal(t, []lessons.Section{
			{Level: lessons.TitleLevel, Heading: "Kilns", Body: "Intro.\n"},
			{Level: lessons.CellLevel, Heading: "1. Firing", Body: "````text\n```\n# output\n````\n"},
			{Level: lessons.RemarkLevel, Heading: "Notice", Body: "Heat.\n"},
		}, page.Sections())
	}
}
