//go:build interop

// Package browsertest drives a tab of headless Chromium in a test.
package browsertest

import (
	"context"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// A Tab fails its test when an action fails.
type Tab struct {
	t   *testing.T
	ctx context.Context
}

// Open starts the browser that WORKBOOK_CHROMIUM names, or else the one that is
// installed. It can reach files and 127.0.0.1, and nothing else. An error or a
// warning on its console fails the test.
func Open(t *testing.T) *Tab {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.DisableGPU, chromedp.WindowSize(1280, 800),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))
	if program := os.Getenv("WORKBOOK_CHROMIUM"); program != "" {
		options = append(options, chromedp.ExecPath(program))
	}
	ctx, stop := context.WithTimeout(context.Background(), 3*time.Minute)
	ctx, stopBrowser := chromedp.NewExecAllocator(ctx, options...)
	ctx, closeTab := chromedp.NewContext(ctx)

	var listening sync.WaitGroup
	console := chromedp.Console(ctx)
	listening.Go(func() {
		for message, err := range console {
			if err != nil {
				return
			}
			if message.IsException() || message.Type == "error" || message.Type == "warning" {
				t.Errorf("on the console: %v", message)
			}
		}
	})
	t.Cleanup(func() {
		closeTab()
		stopBrowser()
		stop()
		listening.Wait()
	})
	return &Tab{t, ctx}
}

// Do runs actions in order.
func (b *Tab) Do(actions ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	require.NoError(b.t, chromedp.Do(b.ctx, actions...))
}

// Click clicks on the first element that a CSS selector matches.
func (b *Tab) Click(selector string) {
	b.t.Helper()
	b.Do(chromedp.Click(chromedp.CSS(selector)))
}

// Follow clicks on a link, and waits for the page that it leads to.
func (b *Tab) Follow(selector string) {
	b.t.Helper()
	_, err := chromedp.RunResponse(b.ctx, chromedp.Click(chromedp.CSS(selector)))
	require.NoError(b.t, err)
}

// Until waits for a JavaScript condition to hold.
func (b *Tab) Until(condition string) {
	b.t.Helper()
	_, err := chromedp.Run(b.ctx, chromedp.Poll[bool]("Boolean("+condition+")", chromedp.WithPollingInterval(20*time.Millisecond)))
	require.NoError(b.t, err, condition)
}

// Eval returns the value of a JavaScript expression.
func Eval[T any](b *Tab, expression string) T {
	b.t.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](expression))
	require.NoError(b.t, err, expression)
	return value
}

// Texts returns the text of each element that a CSS selector matches.
func (b *Tab) Texts(selector string) []string {
	b.t.Helper()
	return Eval[[]string](b, "[...document.querySelectorAll(`"+selector+"`)].map(e => e.textContent.trim())")
}

// Phone makes the window as narrow as a small phone.
func (b *Tab) Phone() { b.Do(chromedp.EmulateViewport(360, 740)) }

// Desktop makes the window as wide as a laptop.
func (b *Tab) Desktop() { b.Do(chromedp.EmulateViewport(1280, 800)) }

// Look checks that the page is no wider than the window. If WORKBOOK_SCREENSHOTS
// names a folder, it also saves the window there, light and dark.
func (b *Tab) Look(name string) {
	b.t.Helper()
	assert.Empty(b.t, Eval[[]string](b, `[...document.querySelectorAll("html, main, dialog, dialog > *")]
		.filter(e => e.scrollWidth > e.clientWidth).map(e => e.tagName)`), "%s scrolls sideways", name)
	folder := os.Getenv("WORKBOOK_SCREENSHOTS")
	if folder == "" {
		return
	}
	for _, scheme := range []string{"dark", "light"} {
		_, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
			Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}},
		})
		require.NoError(b.t, err)
		picture, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
		require.NoError(b.t, err)
		require.NoError(b.t, os.WriteFile(filepath.Join(folder, name+"-"+scheme+".png"), picture, 0o666))
	}
}
