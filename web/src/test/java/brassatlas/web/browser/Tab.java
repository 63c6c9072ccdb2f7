package brassatlas.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.deque.html.axecore.playwright.AxeBuilder;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.ScreenshotAnimations;
import com.microsoft.playwright.options.ViewportSize;
import com.microsoft.playwright.options.WaitUntilState;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** One page of the game, with the few things that most tests do to it. */
public final class Tab {
    private static final String OUT_OF_REACH = """
            () => [...document.querySelectorAll('[role=grid], .bar > button, .play-controls button, .panel .actions > button')]
              .filter(element => element.offsetParent)
              .filter(element => {
                const box = element.getBoundingClientRect();
                const hit = document.elementFromPoint(box.left + box.width / 2, box.top + box.height / 2);
                return box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight
                    || Math.min(box.width, box.height) < 24 || !element.contains(hit);
              })
              .map(element => element.ariaLabel || element.textContent)""";

    private static final String CLIPPED_TEXT = """
            async () => {
              await document.fonts.ready;
              const root = [...document.querySelectorAll('dialog[open]')].pop() || document.body;
              const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT), clipped = [];
              for (let text; text = texts.nextNode(); ) {
                const holder = text.parentElement, range = new Range();
                range.selectNode(text);
                const ink = range.getBoundingClientRect();
                if (!text.data.trim() || !ink.width || holder.closest('.unseen, textarea, svg')
                    || getComputedStyle(holder).visibility === 'hidden') continue;
                // A line's box stands taller than its letters.
                const slack = parseFloat(getComputedStyle(holder).fontSize) / 4;
                const outsideX = box => ink.left < box.left - 1 || ink.right > box.right + 1;
                const outsideY = box => ink.top < box.top - slack || ink.bottom > box.bottom + slack;
                let cut = false, scrolls = false, fixed = false;
                for (let e = holder; e !== document.documentElement && !fixed; e = e.parentElement) {
                  const style = getComputedStyle(e), box = e.getBoundingClientRect(), framed = e.matches('button, .button');
                  scrolls ||= e.matches('dialog, [data-scrolls]');
                  cut ||= (framed || style.overflowX !== 'visible') && outsideX(box);
                  cut ||= (framed || style.overflowY !== 'visible') && !scrolls && outsideY(box);
                  // An ellipsis comes at the padding, before the letters leave the box.
                  cut ||= style.textOverflow === 'ellipsis' && e.scrollWidth > e.clientWidth;
                  fixed = style.position === 'fixed';
                }
                const screen = {left: 0, top: 0, right: document.documentElement.clientWidth, bottom: innerHeight};
                if (cut || outsideX(screen) || (fixed && !scrolls && outsideY(screen))) clipped.push(text.data.trim());
              }
              return clipped;
            }""";

    private static final String DRAW_OR_STILL_DOWNLOADING = """
            async () => {
              await new Promise(drawn => requestAnimationFrame(() => requestAnimationFrame(drawn)));
              return isDownloading();
            }""";

    /** Describing only the violations spares most of axe-core's time. */
    private static final String AXE_VIOLATIONS = """
            async () => {
              const rules = {'label-content-name-mismatch': {enabled: true}};
              const {violations} = await axe.run({resultTypes: ['violations'], rules});
              return violations.flatMap(rule => rule.nodes.map(node => `${rule.id}: ${node.html} ${node.failureSummary}`));
            }""";

    /** Gives the next taps the time of the first, so that a busy machine cannot stretch the gap between them. */
    private static final String HURRY = """
            () => {
              const start = performance.now(), real = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp').get;
              window.hasty = true;
              Object.defineProperty(UIEvent.prototype, 'timeStamp',
                  {configurable: true, get() { return hasty ? start : real.call(this); }});
            }""";

    private final Visitor visitor;
    private final Page page;
    private CDPSession devTools;
    private Fingers fingers;

    Tab(Visitor visitor, Page page) {
        this.visitor = visitor;
        this.page = page;
    }

    /** Leaves no room in localStorage until the key {@code filler0} is removed. */
    public void fillStorage() {
        page().evaluate("""
                () => {
                  for (let size = 1 << 22, n = 0; size >= 1; n++) {
                    try { localStorage.setItem('filler' + n, 'x'.repeat(size)); } catch (full) { size >>= 1; }
                  }
                }""");
    }

    public Visitor visitor() {
        return visitor;
    }

    /** Using a tab brings it to the front, since one that lies behind another draws only once a second. */
    public Page page() {
        visitor.bringToFront(page);
        return page;
    }

    public CDPSession devTools() {
        if (devTools == null) {
            devTools = visitor.context().newCDPSession(page);
        }
        return devTools;
    }

    /** Goes to a route such as {@code #/mathrax/1}, as if it were typed into the address bar, and waits for its screen. */
    public Tab go(String route) {
        stillPage().navigate(visitor.url(route));
        return awaitScreen();
    }

    /** Sets out for a route and does not wait, for a test of what shows while a screen loads. */
    public Tab startGoing(String route) {
        stillPage().navigate(visitor.url(route), new Page.NavigateOptions().setWaitUntil(WaitUntilState.COMMIT));
        return this;
    }

    public Tab reload() {
        stillPage().reload();
        return awaitScreen();
    }

    /** The browser's own Back. */
    public Tab back() {
        stillPage().goBack();
        return awaitScreen();
    }

    public Tab forward() {
        stillPage().goForward();
        return awaitScreen();
    }

    /** The page, once it has taken the step back that a closed dialog leaves behind. */
    public Page stillPage() {
        page().waitForFunction("() => window.historyIsStill?.() ?? true");
        return page;
    }

    /** Waits until the screen of the current address is drawn and has finished loading, or says why it cannot. */
    public Tab awaitScreen() {
        page().waitForFunction("() => screenIsReady()");
        return this;
    }

    /** What the engine runs as in this tab, once it has answered: {@code WebAssembly} or {@code JavaScript}. */
    public String engine() {
        page().waitForCondition(() -> !page.workers().isEmpty());
        return (String) page.workers().get(0).evaluate("""
                performance.getEntriesByType('resource').some(file => /(engine|reader)[.]js/.test(file.name))
                    ? 'JavaScript' : 'WebAssembly'""");
    }

    public Tab day() {
        return colourScheme(ColorScheme.LIGHT);
    }

    public Tab night() {
        return colourScheme(ColorScheme.DARK);
    }

    private Tab colourScheme(ColorScheme scheme) {
        page().emulateMedia(new Page.EmulateMediaOptions().setColorScheme(scheme));
        return settle();
    }

    public Tab resize(Device device) {
        page().setViewportSize(device.width(), device.height());
        return settle();
    }

    /** Waits until the code and data that the page has asked for have come, and whatever is then due has been drawn. */
    public Tab settle() {
        while ((Boolean) page().evaluate(DRAW_OR_STILL_DOWNLOADING)) {
            page.waitForFunction("() => !isDownloading()");
        }
        return this;
    }

    /** The element with this role and exactly this accessible name. */
    public Locator role(AriaRole role, String name) {
        return page().getByRole(role, new Page.GetByRoleOptions().setName(name).setExact(true));
    }

    public Locator button(String name) {
        return role(AriaRole.BUTTON, name);
    }

    public Locator link(String name) {
        return role(AriaRole.LINK, name);
    }

    public Locator dialog() {
        return page().getByRole(AriaRole.DIALOG).last();
    }

    public Locator board() {
        return page().getByRole(AriaRole.GRID);
    }

    /** A cell of the board, counted from 0 in reading order. */
    public Locator cell(int index) {
        return cells().nth(index);
    }

    private Locator cells() {
        return board().locator("[role=gridcell]");
    }

    /** The board's digits in reading order, with 0 for an empty cell, once it is on screen. */
    public String digits() {
        board().waitFor();
        settle();
        return (String) cells().evaluateAll("cells => cells.map(cell => cell.dataset.value || '0').join('')");
    }

    /** Presses keys one after another, named as Playwright names them. */
    public Tab press(String... keys) {
        for (String key : keys) {
            page().keyboard().press(key);
        }
        return this;
    }

    public Fingers fingers() {
        visitor.bringToFront(page);
        if (fingers == null) {
            fingers = new Fingers(devTools());
        }
        return fingers;
    }

    /** Touches an element once it is on screen, enabled and uncovered. */
    public Tab tap(Locator target) {
        target.tap();
        return this;
    }

    /**
     * Touches each element's middle, as it lies now, one straight after the other. Every other way of tapping is that
     * of a player who has looked first; these are blind, so naming one element twice makes a double tap.
     */
    public Tab tapBlindly(Locator... targets) {
        Looking.atEverything(page());
        List<BoundingBox> boxes = Stream.of(targets).map(Locator::boundingBox).toList();
        page().evaluate(HURRY);
        for (BoundingBox box : boxes) {
            fingers().down(box.x + box.width / 2, box.y + box.height / 2).up();
            settle();
        }
        page().evaluate("() => { hasty = false; }");
        return this;
    }

    /** Draws one stroke through the middle of each element. */
    public Tab drag(Locator first, Locator... others) {
        fingers().down(first);
        for (Locator next : others) {
            fingers().moveTo(next);
        }
        fingers().up();
        return this;
    }

    /** The board and the controls that are off screen, covered, or smaller than 24 pixels. */
    public List<?> outOfReach() {
        return (List<?>) page().evaluate(OUT_OF_REACH);
    }

    /**
     * Fails on text that is cut off, spills from its button, lies off screen, or must be scrolled to inside a box. Only
     * the page, a dialog and an element with {@code data-scrolls} may scroll.
     */
    public Tab assertNothingClipped() {
        assertThat((List<?>) settle().page().evaluate(CLIPPED_TEXT))
                .as("clipped text at %s, %d×%d", page.url(), page.viewportSize().width, page.viewportSize().height)
                .isEmpty();
        return this;
    }

    /** Checks the screen as it stands at each of {@link Device#TIGHT}, and then gives it its size back. */
    public Tab assertNothingClippedAtAnySize() {
        ViewportSize own = page().viewportSize();
        for (Device device : Device.TIGHT) {
            page.setViewportSize(device.width(), device.height());
            assertNothingClipped();
        }
        page().setViewportSize(own.width, own.height);
        return settle();
    }

    public Gamepad plugInGamepad() {
        return new Gamepad(this);
    }

    /** Fails on anything that axe-core finds in the page as it stands. */
    public Tab assertAccessible() {
        if ((Boolean) settle().page().evaluate("() => !window.axe")) {
            page.evaluate(AxeBuilder.getAxeScript());
        }
        assertThat((List<?>) page.evaluate(AXE_VIOLATIONS))
                .as("accessibility violations at %s", page.url())
                .isEmpty();
        return this;
    }

    /** What the browser's Print gives on {@code A4} or {@code Letter} paper, with backgrounds off. */
    public Pdf print(String paper) {
        settle();
        return new Pdf(page().pdf(new Page.PdfOptions().setFormat(paper)));
    }

    public Tab screenshot(String file) {
        settle();
        page().screenshot(new Page.ScreenshotOptions()
                .setPath(Path.of(file))
                .setAnimations(ScreenshotAnimations.DISABLED));
        return this;
    }
}
