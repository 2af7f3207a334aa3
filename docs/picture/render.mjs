// Draws the bot's real payloads with a Discord-style component library, in headless Chromium.
// Writes ../reply.png for the README, and every reply at phone and desktop width into out/.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { buildSync } from "esbuild";
import { chromium } from "playwright-core";

const scenes = JSON.parse(execFileSync("go", ["run", "."]));
const library = buildSync({
  stdin: { contents: 'import "@skyra/discord-components-core"', resolveDir: "." },
  bundle: true,
  write: false,
}).outputFiles[0].text;

const html = (text) => text.replace(/[&<>"]/g, (c) => `&#${c.charCodeAt(0)};`);

// The only markdown that the bot writes: escapes, code and bold.
const markdown = (text) =>
  text.replace(/\\(.)|`([^`]*)`|\*\*((?:\\.|.)+?)\*\*|\n|./gu, (all, escaped, code, bold) => {
    if (code) return `<discord-code embed>${html(code).replaceAll(" ", "&nbsp;")}</discord-code>`;
    if (bold) return `<discord-bold>${markdown(bold)}</discord-bold>`;
    return all === "\n" ? "<br>" : html(escaped ?? all);
  });

const avatar = (colour) =>
  `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><rect width="1" height="1" fill="${colour}"/></svg>`)}`;

const embed = (e, files) => `
  <discord-embed slot="embeds" color="#${e.color.toString(16)}" embed-title="${html(e.title.replace(/\\(.)/g, "$1"))}"
    ${e.image ? `image="data:image/png;base64,${files["odds.png"]}"` : ""}>
    <discord-embed-description slot="description">${markdown(e.description ?? "")}</discord-embed-description>
    ${e.footer ? `<discord-embed-footer slot="footer">${html(e.footer.text).replaceAll("\n", "<br>")}</discord-embed-footer>` : ""}
  </discord-embed>`;

const control = (c) =>
  c.options
    ? `<discord-string-select-menu placeholder="${html(c.placeholder)}"></discord-string-select-menu>`
    : `<discord-button type="${{ 1: "primary", 2: "secondary", 4: "destructive" }[c.style]}">${html(c.label)}</discord-button>`;

const message = ({ command, message: m, files }) => `
  <discord-message author="huntbot" avatar="${avatar("#3b7a57")}" bot timestamp="Today" ${m.flags ? "ephemeral" : ""}>
    <discord-command slot="reply" author="GM" avatar="${avatar("#80848e")}" command="/${command}"></discord-command>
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

const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"]).toString().trim();
const browser = await chromium.launch({ executablePath });

async function draw(path, shown, width, { light = false, columns = 1, scale = 1 } = {}) {
  const page = await browser.newPage({ viewport: { width: width * columns, height: 100 }, deviceScaleFactor: scale, offline: true });
  const panels = shown.map((scene) => `<discord-messages ${light ? "light-theme" : ""}>${message(scene)}</discord-messages>`);
  await page.setContent(`<style>${fonts.join("")} body { margin: 0; display: grid; grid-template-columns: repeat(${columns}, ${width}px) }</style>${panels.join("")}`);
  await page.addScriptTag({ content: library });
  await page.evaluate(() => document.fonts.ready);
  await page.screenshot({ path, fullPage: true });
}

await draw("../reply.png", [scenes.find((scene) => scene.command === "forage-hunt")], 620, { scale: 2 });
await draw("out/phone.png", scenes, 390, { columns: 4 });
await draw("out/desktop.png", scenes, 640, { columns: 3, light: true });
await browser.close();
