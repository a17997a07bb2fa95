package student

import (
	"context"
	"time"

	"github.com/fsnotify/fsnotify"

	"riverview.example/workbook/grader"
)

// watchFolders signals whenever a file of an exercise may have changed.
//
// It watches folders, not files, because many editors save by renaming a new
// file over the old. It also signals twice a second unasked, because some file
// systems, such as a Windows drive under WSL, report nothing.
func watchFolders(ctx context.Context, w *grader.Workbook) <-chan struct{} {
	const poll, settle = 500 * time.Millisecond, 10 * time.Millisecond
	var (
		events <-chan fsnotify.Event
		errs   <-chan error
	)
	if notifier, err := fsnotify.NewWatcher(); err == nil {
		context.AfterFunc(ctx, func() { notifier.Close() })
		events, errs = notifier.Events, notifier.Errors
		for _, lesson := range w.Lessons() {
			_ = notifier.Add(w.Path(grader.Folder(lesson))) // polling covers a folder that fails
		}
	}
	saves := make(chan struct{}, 1)
	go func() {
		for timer := time.NewTimer(poll); ; {
			select {
			case <-ctx.Done():
				return
			case <-errs:
			case <-events:
				timer.Reset(settle) // one save is several events
			case <-timer.C:
				timer.Reset(poll)
				select {
				case saves <- struct{}{}:
				default:
				}
			}
		}
	}()
	return saves
}
