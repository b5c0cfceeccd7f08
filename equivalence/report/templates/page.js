// Conveniences only: the page reads in full without them.

function unfoldTarget() {
  const target = document.getElementById(location.hash.slice(1));
  if (target instanceof HTMLDetailsElement) target.open = true;
}
addEventListener("hashchange", unfoldTarget);
unfoldTarget();

for (const button of document.querySelectorAll(".code button")) {
  button.hidden = false;
  button.addEventListener("click", async () => {
    const code = button.previousElementSibling;
    getSelection().selectAllChildren(code);
    try {
      await navigator.clipboard.writeText(code.textContent);
      button.textContent = "Copied";
    } catch {
      button.textContent = "Selected";
    }
  });
}

let foldedOnScreen = [];
addEventListener("beforeprint", () => {
  foldedOnScreen = document.querySelectorAll("details:not([open], .script)");
  for (const details of foldedOnScreen) details.open = true;
});
addEventListener("afterprint", () => {
  for (const details of foldedOnScreen) details.open = false;
});
