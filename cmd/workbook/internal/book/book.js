// The book can be read without this script.
const contents = document.getElementById("contents");
contents.addEventListener("click", (event) => {
  if (event.target.closest("a")) contents.togglePopover(false);
});

// The contents mark the cell that is near the top of the window.
const watcher = new IntersectionObserver((entries) => {
  for (const entry of entries) {
    const link = contents.querySelector('[href="#' + entry.target.id + '"]');
    link.ariaCurrent = entry.isIntersecting ? "location" : null;
  }
}, { rootMargin: "-20% 0px -79% 0px" });
document.querySelectorAll(".cell").forEach((cell) => watcher.observe(cell));

// With the traces folded, a class can guess each one before it is shown.
const traces = document.querySelectorAll(".trace");
const fold = document.getElementById("fold");
if (traces.length > 0) {
  let open = true;
  fold.hidden = false;
  fold.addEventListener("click", () => {
    open = !open;
    traces.forEach((trace) => (trace.open = open));
    fold.textContent = open ? "Fold the traces" : "Unfold the traces";
  });
}
