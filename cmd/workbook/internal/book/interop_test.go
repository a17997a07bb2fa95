//go:build interop

package book_test

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"riverview.example/workbook/cmd/workbook/internal/book"
	"riverview.example/workbook/lessons"
	"riverview.example/workbook/shared/webpage/browsertest"
)

func writeBook(t *testing.T) string {
	dir := t.TempDir()
	require.NoError(t, book.Write(dir, lessons.Pages()))
	return dir
}

// The book is served below the root, as it would be on a course's site.
func TestInteropWalkTheBook(t *testing.T) {
	server := httptest.NewServer(http.StripPrefix("/course", http.FileServer(http.Dir(writeBook(t)))))
	defer server.Close()
	tab := browsertest.Open(t)
	tab.Do(chromedp.Navigate(server.URL + "/course/"))

	links, places := map[string]bool{}, map[string]bool{server.URL + "/course/" + book.Index: true}
	visit := func(name string) {
		for _, link := range browsertest.Eval[[]string](tab, `[...document.links].map(a => a.href)`) {
			links[link] = true
		}
		for _, place := range browsertest.Eval[[]string](tab, `[location.href, ...[...document.querySelectorAll("[id]")].map(e => location.href + "#" + e.id)]`) {
			assert.False(t, places[place], "two elements are %s", place)
			places[place] = true
		}
		tab.Phone()
		tab.Look("book-" + name + "-phone")
		tab.Desktop()
		tab.Look("book-" + name)
	}
	assert.Len(t, tab.Texts("figure svg"), 2)
	visit("cover")
	for _, page := range lessons.Pages() {
		tab.Follow("a[rel=next]")
		assert.Contains(t, page.Title, tab.Texts("h1")[0])
		assert.NotEmpty(t, tab.Texts(".code .keyword"))
		assert.NotEmpty(t, tab.Texts(".output"))
		visit(page.Name)
	}
	assert.Empty(t, tab.Texts("a[rel=next]"))
	require.Greater(t, len(links), 10*len(lessons.Pages()))
	for link := range links {
		assert.True(t, places[link] || !strings.HasPrefix(link, server.URL), "broken link: %s", link)
	}
}

func TestInteropReadALessonFromTheDisk(t *testing.T) {
	tab := browsertest.Open(t)
	tab.Desktop()
	tab.Do(chromedp.Navigate("file://" + writeBook(t) + "/03-framework.html"))

	tab.Click(`.side [href="#cell-6"]`)
	tab.Until(`document.querySelector("[aria-current=location]")?.hash === "#cell-6"`)
	tab.Look("book-cell")
	const shown = `document.querySelector("#cell-6 .row").checkVisibility()`
	tab.Until(shown)
	tab.Do(chromedp.Focus(chromedp.CSS("#cell-6 summary")), chromedp.KeyEvent(kb.Enter))
	tab.Until("!" + shown)
	tab.Click("#fold")
	assert.Empty(t, tab.Texts(".trace[open]"))
	tab.Click("#fold")
	tab.Until(shown)

	tab.Phone()
	tab.Click("[popovertarget]")
	tab.Look("book-contents-phone")
	tab.Click(`.side [href="#cell-5"]`)
	tab.Until(`!contents.checkVisibility() && location.hash === "#cell-5"`)
	tab.Look("book-cell-phone")
}
