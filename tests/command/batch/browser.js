// Runs after the report's own script, and leaves what it saw in an output element.
addEventListener("load", async () => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const click = (words) => all("button, label").find((it) => it.textContent.trim().startsWith(words)).click();
  const shown = () => [all("#range")[0].textContent, ...new Set(all(".status").map((it) => it.textContent))];
  const digits = () => all(".board")[0].textContent.length;
  const width = (picture) =>
    new Promise((done) => {
      const copy = Object.assign(new Image(), { src: picture.src });
      copy.onload = copy.onerror = () => done(copy.naturalWidth);
    });
  const seen = {
    opened: shown(),
    name: all("h2")[0].textContent,
    pictures: await Promise.all(all("img").map(width)),
    cells: all(".board")[0].children.length,
    clashes: all(".board .wrong").length >= 2,
  };
  click("error");
  seen.errors = shown();
  click("solved");
  click("Next");
  seen.secondPage = shown();
  seen.digits = [digits(), click("Show solutions") ?? digits()];
  click("all");
  Object.assign(all("#search")[0], { value: "#50%" }).dispatchEvent(new Event("input"));
  seen.sought = shown();
  document.body.replaceChildren(Object.assign(document.createElement("output"), { textContent: JSON.stringify(seen) }));
});
