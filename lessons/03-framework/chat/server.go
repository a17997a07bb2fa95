package main

import (
	"embed"
	"encoding/json"
	"fmt"
	"html/template"
	"net/http"
	"slices"
	"strings"
	"unicode/utf8"

	"riverview.example/workbook/lessons"
	"riverview.example/workbook/shared/trace"
	"riverview.example/workbook/shared/webpage"
)

const (
	maxQuestion    = 2000 // characters
	maxRequestSize = 64 << 10
)

//go:embed web
var assets embed.FS

type server struct {
	tutor     tutor
	chats     chats
	about     string // which model answers
	live      bool
	templates *template.Template
}

func newServer(t tutor, about string, live bool) http.Handler {
	s := &server{tutor: t, about: about, live: live}
	s.templates = template.Must(template.New("").Funcs(template.FuncMap{
		"markdown": webpage.Markdown,
		"trace":    webpage.Trace,
		"has":      slices.Contains[[]string],
	}).ParseFS(assets, "web/*.html"))

	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", s.showChat)
	mux.HandleFunc("GET /chats/{id}", s.showChat)
	mux.HandleFunc("POST /{$}", s.answer)
	mux.HandleFunc("POST /chats/{id}", s.answer)
	mux.HandleFunc("GET /pages/{name}", s.showPage)
	mux.Handle("GET /web/chat.css", http.FileServerFS(assets))
	mux.Handle("GET /web/chat.js", http.FileServerFS(assets))
	mux.HandleFunc("GET /web/style.css", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/css; charset=utf-8")
		fmt.Fprint(w, webpage.Style)
	})
	return localOnly(mux)
}

// A view is what the templates of a chat see.
type view struct {
	Chat  chat
	Chats []chat
	Pages []lessons.Page
	About string
	Live  bool
}

func (s *server) showChat(w http.ResponseWriter, r *http.Request) {
	v := view{Chats: s.chats.all(), Pages: s.tutor.pages, About: s.about, Live: s.live}
	if i := slices.IndexFunc(v.Chats, withID(r.PathValue("id"))); i >= 0 {
		v.Chat = v.Chats[i]
	} else if r.PathValue("id") != "" {
		http.Redirect(w, r, "/", http.StatusSeeOther) // a chat from before a restart
		return
	}
	fmt.Fprint(w, s.render("chat.html", v))
}

func (s *server) showPage(w http.ResponseWriter, r *http.Request) {
	page, ok := s.tutor.page(r.PathValue("name"))
	if !ok {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	fmt.Fprint(w, webpage.Markdown(page.Markdown))
}

// An update is one line of the reply to a question. Each replaces the last.
type update struct {
	URL    string `json:"url"`   // of the chat
	Chats  string `json:"chats"` // HTML
	Turn   string `json:"turn"`  // HTML
	Failed bool   `json:"failed"`
}

// answer runs the agent, and sends the turn again whenever it has grown.
func (s *server) answer(w http.ResponseWriter, r *http.Request) {
	now, err := s.readQuestion(w, r)
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	c, err := s.chats.begin(r.PathValue("id"), now.Question)
	if err != nil {
		http.Error(w, err.Error(), http.StatusConflict)
		return
	}
	defer func() { s.chats.end(c) }()

	w.Header().Set("Content-Type", "application/x-ndjson")
	show := func(steps trace.Trace) {
		now.Steps, now.Read = abridge(steps), s.tutor.pagesRead(steps)
		// If a write fails, the reader has gone, and that cancels the run.
		_ = json.NewEncoder(w).Encode(update{
			URL:    "/chats/" + c.ID,
			Chats:  s.render("chats", view{Chat: c, Chats: s.chats.all()}),
			Turn:   s.render("turn", now),
			Failed: now.Error != "",
		})
		_ = http.NewResponseController(w).Flush()
	}
	now.Remembered = s.tutor.pagesRead(c.memory.Messages.Trace(nil))
	run, err := s.tutor.ask(r.Context(), c.memory, now.Question, now.Pins, show)
	now.Answer, now.Usage = run.Answer, run.Usage
	switch {
	case err == nil:
		c.memory = run.Conversation // a run that fails leaves the memory as it was
	case r.Context().Err() != nil:
		now.Error = "Stopped."
	default:
		now.Error = err.Error()
	}
	show(run.Trace())
	c.Turns, c.Pins = append(c.Turns, now), now.Pins
}

func (s *server) readQuestion(w http.ResponseWriter, r *http.Request) (turn, error) {
	r.Body = http.MaxBytesReader(w, r.Body, maxRequestSize)
	err := r.ParseForm()
	t := turn{Question: strings.TrimSpace(r.PostForm.Get("question")), Pins: r.PostForm["pin"]}
	if err != nil || t.Question == "" || utf8.RuneCountInString(t.Question) > maxQuestion {
		return t, fmt.Errorf("write a question of 1 to %d characters", maxQuestion)
	}
	for _, pin := range t.Pins {
		if _, ok := s.tutor.page(pin); !ok {
			return t, fmt.Errorf("there is no page %q to pin: reload the chat", pin)
		}
	}
	return t, nil
}

// render fills in a template. Its data is a view or a turn.
func (s *server) render(name string, data any) string {
	var html strings.Builder
	if err := s.templates.ExecuteTemplate(&html, name, data); err != nil {
		return template.HTMLEscapeString(err.Error())
	}
	return html.String()
}
