// Draws the bot's real payloads with a Discord-style component library, in headless Chromium.
// Writes ../reply.png for the README, and every reply at phone and desktop width, dark and light, into out/.
// Prints each reply's height on a phone, and fails if one is past its limit.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { buildSync } from "esbuild";
import { chromium } from "playwright-core";

const scenes = JSON.parse(execFileSync("go", ["run", "."], { maxBuffer: 1 << 26 }));
const library = buildSync({
  stdin: { contents: 'import "@skyra/discord-components-core"', resolveDir: "." },
  bundle: true,
  write: false,
}).outputFiles[0].text;

const html = (text) => text.replace(/[&<>"]/g, (c) => `&#${c.charCodeAt(0)};`);

// The only markdown that the bot writes: escapes, code, bold and mentions of commands.
const markdown = (text) =>
  text.replace(/\\(.)|`([^`]*)`|\*\*((?:\\.|.)+?)\*\*|<\/([a-z -]+):\d+>|\n|./gu, (all, escaped, code, bold, command) => {
    if (command) return `<discord-mention type="slash">${command}</discord-mention>`;
    if (code) return `<discord-code embed>${html(code)}</discord-code>`;
    if (bold) return `<b>${markdown(bold)}</b>`;
    return all === "\n" ? "<br>" : html(escaped ?? all);
  });

const avatar = (colour) =>
  `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><rect width="1" height="1" fill="${colour}"/></svg>`)}`;

const embed = (e, files) => `
  <discord-embed slot="embeds" color="#${e.color.toString(16)}"
    ${e.image ? `image="data:image/png;base64,${files[e.image.url.replace("attachment://", "")]}"` : ""}>
    <discord-embed-description slot="description">${markdown(e.description ?? "")}</discord-embed-description>
    ${e.footer ? `<discord-embed-footer slot="footer">${html(e.footer.text).replaceAll("\n", "<br>")}</discord-embed-footer>` : ""}
  </discord-embed>`;

const control = (c) =>
  c.options
    ? `<discord-string-select-menu placeholder="${html(c.placeholder)}"></discord-string-select-menu>`
    : `<discord-button type="${{ 1: "primary", 2: "secondary", 4: "destructive" }[c.style]}">${html(c.label)}</discord-button>`;

const message = ({ command, caller, message: m, files }) => `
  <discord-message author="huntbot" avatar="${avatar("#3b7a57")}" bot timestamp="Today" ${m.flags ? "ephemeral" : ""}>
    <discord-command slot="reply" author="${caller}" avatar="${avatar("#80848e")}" command="/${command}"></discord-command>
    ${markdown(m.content)}
    ${(m.embeds ?? []).map((e) => embed(e, files)).join("")}
    <discord-attachments slot="components">
      ${(m.components ?? []).map((row) => `<discord-action-row>${row.components.map(control).join("")}</discord-action-row>`).join("")}
    </discord-attachments>
  </discord-message>`;

// The library asks for Discord's typeface, which is not free, so another answers to its name.
const fonts = [400, 700].map((weight) => {
  const file = readFileSync(`node_modules/@fontsource/noto-sans/files/noto-sans-latin-${weight}-normal.woff2`, "base64");
  return `@font-face { font-family: "gg sans"; font-weight: ${weight}; size-adjust: 93%; src: url(data:font/woff2;base64,${file}) }`;
});

// Where the library departs from Discord: a long footer squeezes the text into a column,
// a chart overflows a phone, and buttons count their padding twice.
const corrections = {
  "discord-embed": ".discord-embed-grid { grid-template-columns: minmax(0, auto) 0 !important } img { max-width: 100% !important }",
  "discord-button": "* { box-sizing: border-box !important }",
};

function correct(corrections) {
  for (const [tag, css] of Object.entries(corrections)) {
    for (const element of document.querySelectorAll(tag)) {
      element.shadowRoot.append(Object.assign(document.createElement("style"), { textContent: css }));
    }
  }
}

const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"]).toString().trim();
const browser = await chromium.launch({ executablePath });

async function draw(path, shown, width, { light = false, columns = 1, scale = 1 } = {}) {
  const page = await browser.newPage({ viewport: { width: width * columns, height: 100 }, deviceScaleFactor: scale, offline: true });
  const panels = shown.map((scene) => `<discord-messages ${light ? "light-theme" : ""}>${message(scene)}</discord-messages>`);
  const grid = `display: grid; align-items: start; grid-template-columns: repeat(${columns}, ${width}px)`;
  const body = `body { margin: 0; background: ${light ? "#fff" : "#36393e"}; ${grid} }`;
  await page.setContent(`<style>${fonts.join("")} ${body}</style>${panels.join("")}`);
  await page.addScriptTag({ content: library });
  await page.evaluate(() => document.fonts.ready);
  await page.evaluate(correct, corrections);
  await page.screenshot({ path, fullPage: true });
  const heights = await page.$$eval("discord-messages", (panels) => panels.map((panel) => panel.offsetHeight));
  await page.close();
  return heights;
}

const named = (...names) => names.map((name) => scenes.find((scene) => scene.name === name));
await draw("../reply.png", named("README hunt", "README day", "README plan"), 420, { columns: 3, scale: 2 });

const perPage = 10;
for (let first = 0; first < scenes.length; first += perPage) {
  const shown = scenes.slice(first, first + perPage);
  const page = first / perPage + 1;
  const heights = await draw(`out/phone-dark-${page}.png`, shown, 390, { columns: 5 });
  await draw(`out/phone-light-${page}.png`, shown, 390, { columns: 5, light: true });
  await draw(`out/desktop-dark-${page}.png`, shown, 640, { columns: 3 });
  await draw(`out/desktop-light-${page}.png`, shown, 640, { columns: 3, light: true });
  for (const [i, { name, tallest }] of shown.entries()) {
    const tooTall = heights[i] > tallest;
    console.log(`${heights[i]} px of ${tallest}: ${name}${tooTall ? " (TOO TALL)" : ""}`);
    if (tooTall) process.exitCode = 1;
  }
}
await browser.close();
