// The trial chat. It lives in this tab, and the server plays it from the start for every change.
import { post, showError } from "./requests.js";

const root = document.getElementById("trial");
if (root) start();

function start() {
  const { address, opened, version: asked } = root.dataset;
  const part = (name, within = root) => within.querySelector(`[data-part=${name}]`);
  const [versions, customer] = ["version", "customer"].map((name) => root.querySelector(`select[name=${name}]`));
  const sender = root.querySelector(".trial-send");
  const saver = root.querySelector("#trial-save form");
  const newest = Number(versions.options[0].value);
  const stands = (number) => [...versions.options].some((option) => Number(option.value) === number);

  // A chat outlasts a reload, since saving an edit beside it causes one. After a training it moves to the new version.
  const kept = JSON.parse(sessionStorage.getItem(address)) ?? {};
  let chat = { signed_in: true, messages: [], bank: {}, ...kept.chat, ...(opened && { ...JSON.parse(opened), llm: {} }) };
  chat.version = [Number(asked), kept.newest === newest && chat.version].find(stands) ?? newest;
  if (opened) history.replaceState(null, "", location.pathname);
  let queue = Promise.resolve();

  function settle() {
    versions.value = chat.version;
    customer.value = chat.signed_in ? "sample" : "";
    saver.elements.chat.value = JSON.stringify(chat);
    for (const button of root.querySelectorAll("[data-act], [data-opens]")) button.disabled = !chat.messages.length;
    sessionStorage.setItem(address, JSON.stringify({ chat, newest }));
  }

  function draw(html, explained) {
    const drawn = Object.assign(document.createElement("template"), { innerHTML: html }).content;
    const log = part("log");
    const [hadFocus, scrolled] = [log.contains(document.activeElement), log.scrollTop];
    for (const name of ["log", "latest", "stages"]) part(name).replaceChildren(...part(name, drawn).childNodes);
    log.scrollTop = explained ? scrolled : log.scrollHeight;
    if (hadFocus) (explained ? log.querySelector("[aria-pressed=true]") : sender.elements.text).focus({ preventScroll: true });
    part("saved").hidden = true;
  }

  /** One change at a time, each to the chat as the last one left it. Resolves to whether it went through. */
  function change(changes, explained = "") {
    return queue = queue.then(async () => {
      let error;
      try {
        const next = { ...chat, ...changes() };
        draw(await post(address, { chat: JSON.stringify(next), explained }), explained);
        chat = { ...next, llm: JSON.parse(part("log").querySelector("[data-llm]").dataset.llm) };
      } catch (refusal) {
        error = refusal;
      }
      showError(sender, error);
      settle();
      return !error;
    });
  }

  const say = (text) => change(() => {
    if (part("log").querySelector(".trial-bank")) throw new Error("First say what your system would answer, or take the last message back.");
    return { messages: [...chat.messages, text] };
  });

  root.addEventListener("submit", async (event) => {
    const form = event.target;
    if (form === saver) return;
    event.preventDefault();
    if (form !== sender) return change(() => ({ bank: { ...chat.bank, [form.dataset.action]: bankAnswer(form) } }));
    const field = sender.elements.text;
    const text = field.value;
    field.value = "";
    if (!await say(text)) field.value ||= text;
  });

  root.addEventListener("click", ({ target }) => {
    const { says, explains, act } = target.closest("button")?.dataset ?? {};
    if (says) say(says);
    if (explains) change(() => ({}), explains);
    if (act === "undo") change(() => ({ messages: chat.messages.slice(0, -1) }));
    if (act === "restart") change(() => ({ messages: [], bank: {} }));
    if (act) sender.elements.text.focus();
  });

  for (const select of [versions, customer]) {
    select.addEventListener("change", () => {
      const chosen = select === versions ? { version: Number(select.value) } : { signed_in: Boolean(select.value) };
      change(() => chosen);
    });
  }

  saver.addEventListener("answered", ({ detail }) => {
    saver.closest("dialog").close();
    saver.elements.name.value = "";
    Object.assign(part("saved"), { hidden: false, textContent: detail.message });
  });

  settle();
  // Beside an editor, an empty chat is no reason to load a model.
  if (chat.messages.length || !root.matches(".trial-panel")) change(() => ({}));
}

function bankAnswer(form) {
  const { status, reason, ...fields } = Object.fromEntries(new FormData(form));
  const result = Object.entries(fields).map(([field, text]) => {
    const name = field.slice("result.".length);
    return [name, resultValue(name, text.trim())];
  });
  return { status, reason: reason.trim() || null, result: status === "done" ? Object.fromEntries(result) : {} };
}

function resultValue(name, text) {
  if (/^[[{]/.test(text)) {
    try {
      return JSON.parse(text);
    } catch {
      throw new Error(`The ${name} begins as JSON does, but is not valid JSON.`);
    }
  }
  if (name !== "choices") return text;
  return text.split(",").map((choice) => choice.trim()).filter(Boolean).map((choice) => ({ value: choice, label: choice }));
}
