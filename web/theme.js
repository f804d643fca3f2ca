// Inlined in the page, so that the theme is right before the first paint.
{
  let theme = matchMedia("(prefers-color-scheme: dark)").matches ? "brass" : "paper";
  try {
    const saved = localStorage.getItem("baghchal.setting.theme") ?? "";
    if (["brass", "stone", "paper", "contrast"].includes(saved)) theme = saved;
  } catch {
    // Storage is blocked.
  }
  document.documentElement.dataset.theme = theme;
}
