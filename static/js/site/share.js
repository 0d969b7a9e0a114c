import { _ } from "../lib/i18n.js";

/** Use the phone's share sheet, else the clipboard, else show the text to copy. */
export async function share(button) {
  const text = [button.dataset.text, button.dataset.share].filter(Boolean).join("\n");
  try {
    if (navigator.share && matchMedia("(pointer: coarse)").matches) {
      await navigator.share({ text });
    } else {
      await navigator.clipboard.writeText(text);
      button.querySelector("span").textContent = _("Copied");
    }
  } catch (fault) {
    if (fault.name !== "AbortError") showToCopy(button.parentElement, text);
  }
}

function showToCopy(holder, text) {
  const box = holder.querySelector("textarea") ?? document.createElement("textarea");
  Object.assign(box, { className: "copy-me", readOnly: true, rows: 4, value: text });
  box.setAttribute("aria-label", _("Text to copy"));
  holder.append(box);
  box.select();
}
