package standin_test

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"riverview.example/workbook/shared/agent"
	"riverview.example/workbook/shared/riverview"
)

func pottery() []agent.Tool {
	documents := map[string]string{
		"kilns": "# Kilns\n\nA kiln cools for two days.\n\n```\nkiln cools kiln cools\n```\n\n## Safety\n\n" +
			"- Wear gloves.\n- Open it early, and a kiln that still cools will crack each pot that you have put in it, large or small.\n- Keep borax dry.",
		"glazes": "# Glazes\r\nCopper turns a glaze\r\ngreen.\r\n\r\nCobalt turns it blue.",
	}
	type args struct {
		Document string `json:"document"`
	}
	return []agent.Tool{agent.NewTool("open", "Open a handbook.\nglazes: copper, cobalt\nkilns: firing, cooling",
		func(_ context.Context, in args) (string, error) { return documents[in.Document], nil },
		agent.Enum("document", "glazes", "kilns"))}
}

func TestItSearchesPagesAndQuotesThem(t *testing.T) {
	for _, c := range []struct {
		question, want string
		reads          int
	}{
		{"What does copper do?", "From `glazes`, **Glazes**:\n\n> Copper turns a glaze green.", 1},
		{"How many days is a kiln cooling?", "From `kilns`, **Kilns**:\n\n> A kiln cools for two days.", 1},
		{"What is a kiln?", "> A kiln cools for two days.", 1},
		{"Where does borax go?", "From `kilns`, **Safety**:\n\n> Keep borax dry.", 2},
		{"What is the capital of France?", "I found nothing to quote about that in glazes and kilns.", 2},
		{"Tell me more about that.", "I cannot tell what to look for", 0},
	} {
		run := ask(t, pottery(), "", c.question)
		assert.Contains(t, run.Answer, c.want)
		assert.NotContains(t, run.Answer, "kiln cools kiln", "code is not prose")
		assert.Len(t, called(run), c.reads, c.question)
	}
}

func TestAFollowUpQuotesSomethingNewFromThePageInTheChat(t *testing.T) {
	first := ask(t, pottery(), "", "Does a kiln cool?")
	require.NotContains(t, first.Answer, "crack")
	next, err := agent.New(model(), pottery()).Resume(t.Context(), first.Conversation, "Tell me more about that.")
	require.NoError(t, err)
	assert.Contains(t, next.Answer, "crack each pot")
	assert.NotContains(t, next.Answer, "two days")
	assert.Empty(t, called(next))
}

func TestALibraryLeavesOtherToolsTheirQuestions(t *testing.T) {
	tools := append(pottery(), riverview.Tools()...)
	assert.Contains(t, ask(t, tools, "", "How many credits is CSCI 310?").Answer, "3 credits")
	assert.Contains(t, ask(t, tools, "", "What is 6 * 7?").Answer, "42")
	assert.Contains(t, ask(t, tools, "", "What does cobalt do?").Answer, "blue")
}
