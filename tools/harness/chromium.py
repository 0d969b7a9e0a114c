"""Finds a Chromium for tests and benchmarks. Run alone, it fetches Playwright's if need be."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, Playwright, sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
HOW_TO_GET = (
    "No Chromium was found, so the browser tests are skipped. Install one (on Debian: apt install "
    "chromium), run `.venv/bin/playwright install chromium`, or set CHROMIUM to its path."
)
# Chromium draws its own address bar as web pages, even with no screen: 1.5 s of CPU a window.
_WINDOW_DRESSING = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,WebUIReloadButton,"
    "PreloadTopChromeWebUI"
)
# Only the last list of features counts, so ours must also name those that Playwright turns off.
_UNSTEADY = (
    "AimEnabled,AvoidCorsURLLoaderRestartOnRedirect,AvoidUnnecessaryBeforeUnloadCheckSync,"
    "DestroyProfileOnBrowserClose,HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,LensOverlay,"
    "MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch,"
    "SuppressFullscreenFromUnfocusedView,ThirdPartyStoragePartitioning"
)
VISIT_ARGS = ["--disable-gpu", f"--disable-features={_WINDOW_DRESSING},{_UNSTEADY}"]
"""As in a player's browser, a spare process waits for the next page. ARGS saves its CPU."""
ARGS = [VISIT_ARGS[0], f"{VISIT_ARGS[1]},SpareRendererForSitePerProcess"]


def find(playwright: Playwright) -> str | None:
    wanted = [os.environ["CHROMIUM"]] if os.environ.get("CHROMIUM") else NAMES
    own = playwright.chromium.executable_path
    return next(filter(None, map(shutil.which, wanted)), own if Path(own).exists() else None)


def launch(playwright: Playwright, args: list[str] = ARGS) -> Browser:
    if not (path := find(playwright)):
        raise SystemExit("No Chromium was found. Install one, or set CHROMIUM to its path.")
    return playwright.chromium.launch(executable_path=path, args=args)


if __name__ == "__main__":
    with sync_playwright() as playwright:
        if not find(playwright):
            subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=False)
        if not find(playwright):
            print(HOW_TO_GET)
