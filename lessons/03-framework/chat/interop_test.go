//go:build interop

package main

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/sashabaranov/go-openai"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"riverview.example/workbook/lessons"
	"riverview.example/workbook/shared/llm"
	"riverview.example/workbook/shared/llm/scripted"
	"riverview.example/workbook/shared/webpage/browsertest"
)

const (
	lastTurn = ".turn:last-child "
	idle     = `document.getElementById("stop").hidden`
)

func open(t *testing.T, address string) *browsertest.Tab {
	tab := browsertest.Open(t)
	tab.Desktop()
	tab.Do(chromedp.Navigate(address))
	return tab
}

func send(tab *browsertest.Tab, question string) {
	tab.Do(chromedp.SendKeys(chromedp.CSS("#question"), question), chromedp.Click(chromedp.CSS("#send")))
}

// ask types a question, and returns the text of the answer.
func ask(tab *browsertest.Tab, question string) string {
	turns := len(tab.Texts(".turn"))
	send(tab, question)
	tab.Until(fmt.Sprintf(`document.querySelectorAll(".turn").length > %d && %s`, turns, idle))
	return strings.Join(tab.Texts(lastTurn+".reply"), "")
}

// With WORKBOOK_SCREENSHOTS set to a folder, this test saves chat-light.png
// there, which is the source of docs/images/chat.png.
func TestInteropAStudentsVisit(t *testing.T) {
	address, stop := start(t)
	defer stop()
	tab := open(t, address)
	assert.Contains(t, tab.Texts(".model")[0], "not an LLM")
	tab.Look("chat-empty")

	// Left to choose, the stand-in would read lesson 2 for this.
	tab.Click(`[name=pin][value="03-framework"]`)
	first := ask(tab, "Where is an agent's memory?")
	require.Equal(t, []string{"03-framework"}, tab.Texts(".chip.read"))
	assert.Regexp(t, `^2 model calls · \d+ tokens in, \d+ out$`, tab.Texts(".usage")[0])
	tab.Look("chat-answer")

	tab.Click(".chip.read")
	tab.Until(`document.querySelector("dialog").open`)
	assert.Contains(t, tab.Texts("dialog h1")[0], "Lesson 3")
	assert.ElementsMatch(t, tab.Texts(".reply blockquote p"), tab.Texts("dialog .quoted"), "each quotation is in the page")
	tab.Look("chat-source")
	tab.Click("dialog button")

	more := ask(tab, "Tell me more about that.")
	assert.Contains(t, more, "From 03-framework")
	assert.NotEqual(t, first, more)
	assert.Empty(t, tab.Texts(lastTurn+".chip.read"))
	assert.Equal(t, []string{"03-framework"}, tab.Texts(lastTurn+".chip.remembered"))
	tab.Look("chat-follow-up")

	tab.Follow("#new")
	assert.Contains(t, ask(tab, "Tell me more about that."), "nothing earlier in this chat")

	tab.Follow("#chats li:last-child a")
	assert.Equal(t, []string{first, more}, tab.Texts(".reply"))
	assert.Equal(t, []string{"03-framework"}, tab.Texts(".chip:has(:checked)"))

	tab.Follow("#new")
	ask(tab, "What is context rot, and how do I fix it?")
	tab.Look("chat")
}

func TestInteropByKeyboardAtAPhonesWidth(t *testing.T) {
	address, stop := start(t)
	defer stop()
	tab := open(t, address)
	tab.Phone()
	tab.Look("chat-empty-phone")
	tabBackTo := func(selector string) {
		for presses := 0; len(tab.Texts(selector+":focus")) == 0; presses++ {
			require.Less(t, presses, 20, "Shift-Tab never reaches %s", selector)
			tab.Do(chromedp.KeyEvent(kb.Tab, chromedp.KeyModifiers(kb.ModifierShift)))
		}
	}
	tabBackTo(`[value="01-tools"]`)
	tab.Do(chromedp.KeyEvent(" "))
	tabBackTo(".examples :first-child")
	tab.Do(chromedp.KeyEvent(kb.Enter))
	tab.Until(`document.querySelector(".reply") && document.activeElement.id === "question" && ` + idle)
	assert.Equal(t, []string{"Pinned: 01-tools"}, tab.Texts(".pinned"))
	assert.Equal(t, tab.Texts(".reply"), tab.Texts("[role=status]"))
	tab.Look("chat-answer-phone")

	tabBackTo(".chip.read")
	tab.Do(chromedp.KeyEvent(kb.Enter))
	tab.Until(`document.querySelector("dialog").open`)
	tab.Look("chat-source-phone")
	tab.Do(chromedp.KeyEvent(kb.Escape))
	tab.Until(`document.activeElement.matches(".chip.read")`)

	tabBackTo("[popovertarget]")
	tab.Do(chromedp.KeyEvent(kb.Enter))
	tab.Until(`document.querySelector("#chats a").checkVisibility()`)
	tab.Look("chat-list-phone")
}

func TestInteropHTMLStaysText(t *testing.T) {
	const tags = `<script>window.ran = true</script><img src="/x" onerror="window.ran = true">`
	call := read("kilns")
	call.Text = tags
	model := scripted.New(call, scripted.Say(tags+"\n\n**Hot.** ![picture](/x) [link](javascript:window.ran=true)"))
	tab := open(t, host(t, model, lessons.NewPage("kilns", "# "+tags+"\n\n"+tags)))
	ask(tab, tags)
	for range 2 { // as it arrived, and as the server writes the whole page
		tab.Click(".chip.read")
		tab.Until(`document.querySelector("dialog").open`)
		for _, place := range []string{".question", "#chats a", ".thought span", ".observation span", ".reply p", "dialog p"} {
			assert.Contains(t, tab.Texts(place)[0], tags, place)
		}
		assert.Equal(t, []string{"Hot."}, tab.Texts(".reply strong"))
		assert.Empty(t, tab.Texts("body script, img, .reply a"))
		assert.False(t, browsertest.Eval[bool](tab, `"ran" in window`))
		tab.Do(chromedp.Reload())
	}
}

// A gated model gives each reply only when the test lets it.
type gated struct {
	llm.Model
	gate chan struct{}
}

func (m gated) CreateChatCompletion(ctx context.Context, request openai.ChatCompletionRequest) (openai.ChatCompletionResponse, error) {
	select {
	case <-m.gate:
		return m.Model.CreateChatCompletion(ctx, request)
	case <-ctx.Done():
		return openai.ChatCompletionResponse{}, ctx.Err()
	}
}

func TestInteropStepsAppearOneByOneAndCanBeStopped(t *testing.T) {
	model := gated{scripted.New(read("kilns"), read("glazes"), scripted.Say("Done.")), make(chan struct{}, 1)}
	tab := open(t, host(t, model, kilns(), glazes()))
	send(tab, "Compare them.")
	for steps := 1; steps <= 2; steps++ {
		model.gate <- struct{}{}
		tab.Until(fmt.Sprintf(`document.querySelectorAll(".row.observation").length === %d`, steps))
		assert.Empty(t, tab.Texts(".reply"))
	}
	tab.Look("chat-working")
	tab.Click("#stop")
	tab.Until(idle + ` && document.getElementById("question").value === "Compare them."`)
	tab.Look("chat-stopped")

	model.gate <- struct{}{}
	tab.Do(chromedp.KeyEvent(kb.Enter))
	tab.Until(`document.querySelector(".reply")?.textContent.trim() === "Done."`)
}
