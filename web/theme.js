// Inlined in the page, so that the theme is right before the first paint.
{
  let theme = matchMedia("(prefers-color-scheme: dark)").matches ? "brass" : "paper";
  try {
    // The second name is where the first release saved the theme. It is there until the game has moved it.
    const item = localStorage.getItem("baghchal2.setting.theme");
    const saved = item === null ? localStorage.getItem("baghchal.setting.theme") : JSON.parse(item).setting.theme;
    if (["brass", "stone", "paper", "contrast"].includes(saved)) theme = saved;
  } catch {
    // Storage is blocked, or the item is damaged.
  }
  document.documentElement.dataset.theme = theme;
}
