package llm_test

import (
	"net/http/httptest"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"riverview.example/workbook/shared/llm"
)

func TestSiblingsShareOneBudgetAcrossGoroutines(t *testing.T) {
	client, provider := serve(t, llm.Flags{MaxCalls: 5}, hello())
	judge, err := client.Sibling("judge")
	require.NoError(t, err)
	var begun, ended atomic.Int32
	client.OnWait(func() func() {
		begun.Add(1)
		return func() { ended.Add(1) }
	})
	var group sync.WaitGroup
	for i := range 12 {
		group.Go(func() { _, _ = []*llm.Client{client, judge}[i%2].CreateChatCompletion(t.Context(), question("hi")) })
	}
	group.Wait()
	assert.Len(t, provider.seen(), 5)
	assert.Equal(t, []int32{5, 5}, []int32{begun.Load(), ended.Load()})
	assert.Equal(t, "5 model calls to m-1, 50 tokens read and 10 written, no cost reported", client.Totals().String())
	assert.ErrorContains(t, failure(t, judge, question("hi")), "--max-calls 10")
	assert.Error(t, client.Halted())
}

func TestARealJudgeOfAnOfflineRunKeepsToTheBudget(t *testing.T) {
	isolate(t)
	server := httptest.NewServer(hello())
	defer server.Close()
	t.Setenv("OPENAI_BASE_URL", server.URL)
	settings, err := llm.Load(llm.Flags{MaxCalls: 1})
	require.NoError(t, err)
	offline := settings.InProcess("toy", hello())
	judge, err := offline.Sibling("judge")
	require.NoError(t, err)
	ask(t, offline, question("hi"))
	ask(t, judge, question("hi"))
	assert.ErrorContains(t, failure(t, judge, question("hi")), "budget")
	assert.Equal(t, 1, offline.Totals().ModelCalls)
}

func TestCostIsShownAsFarAsItWasReported(t *testing.T) {
	client, _ := serve(t, llm.Flags{}, status(200, `{"choices":[{"message":{"content":"ok"}}],
		"usage":{"prompt_tokens":60,"completion_tokens":6,"total_tokens":100,"cost":0.0123}}`), hello())
	ask(t, client, question("hi"))
	assert.Equal(t, "1 model call, 60 tokens read and 40 written, $0.0123", client.Totals().String())
	ask(t, client, question("hi"))
	assert.Contains(t, client.Totals().String(), "$0.0123 for the 1 with a reported cost")
}
