package brassatlas.web.workshop;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.button;
import static brassatlas.web.dom.Html.cached;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.nothing;
import static brassatlas.web.dom.Html.span;
import static brassatlas.web.dom.Html.when;

import brassatlas.app.Place;
import brassatlas.app.Route;
import brassatlas.app.Services;
import brassatlas.app.learn.TeachingPuzzles;
import brassatlas.app.workshop.DigitCopier;
import brassatlas.app.workshop.Photo;
import brassatlas.app.workshop.ScanPresenter;
import brassatlas.drawing.BoardView;
import brassatlas.format.PuzzleCode;
import brassatlas.input.Key;
import brassatlas.puzzle.Puzzle;
import brassatlas.scan.PictureReader;
import brassatlas.text.OpenWords;
import brassatlas.text.ScanWords;
import brassatlas.text.ShellWords;
import brassatlas.text.WorkshopWords;
import brassatlas.web.board.BoardNodes;
import brassatlas.web.dom.Dom;
import brassatlas.web.dom.Node;
import brassatlas.web.platform.Capabilities;
import brassatlas.web.platform.ReaderWorker;
import brassatlas.web.platform.ServiceWorkerMain;
import brassatlas.web.shell.PendingImport;
import brassatlas.web.shell.Screen;
import brassatlas.web.ui.Controls;
import brassatlas.web.ui.Icon;
import brassatlas.web.ui.Pages;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;

/** Draws a {@link ScanPresenter} in the play screen's layout, with the picture in the board's place. */
public final class ScanScreen implements Screen {
    private final Services services;
    private final ScanPresenter scan;
    private final PictureSources sources;

    private ScanScreen(Services services, ScanPresenter scan, Route route) {
        this.services = services;
        this.scan = scan;
        sources = new PictureSources(scan, services.host());
        JSObject dropped = PendingImport.takeFile();
        if (dropped == null) {
            scan.enter();
        }
        if (route.detail().equals(ServiceWorkerMain.SHARE)) {
            services.host().rewriteAddress(Place.SCAN.route());
            sources.fetchShared();
        }
        sources.open(dropped);
        if (scan.state() instanceof ScanPresenter.Choosing || scan.state() instanceof ScanPresenter.Reading) {
            ReaderWorker.startSpare();
        }
    }

    /** An address that ends in a puzzle's code is that of copying digits into it. */
    public static Screen at(Services services, ScanPresenter scan, Route route) {
        Puzzle puzzle =
                PuzzleCode.parse(route.detail()).filter(DigitCopier::suits).orElse(null);
        return puzzle == null
                ? new ScanScreen(services, scan, route)
                : new DigitsScreen(services.host(), scan.copierOf(puzzle), scan.backdropOf(puzzle));
    }

    @Override
    public String title() {
        return translated(scan.state() instanceof ScanPresenter.Checking ? ScanWords.IS_THIS_IT : ScanWords.TITLE);
    }

    @Override
    public Node view() {
        Node layout = div("play-layout scan", bar());
        ScanPresenter.State state = scan.state();
        if (state instanceof ScanPresenter.Checking checking) {
            new ReadingCheck(scan, checking, services.settings().signs()).addTo(layout);
        } else if (state instanceof ScanPresenter.Marking marking) {
            layout.add(CornerNodes.stage(marking.corners()), marking(marking.setback()));
        } else if (state instanceof ScanPresenter.Reading reading) {
            Photo photo = reading.photo();
            layout.add(
                    div("stage scan-dark scan-sweep", photo == null ? nothing() : CanvasPhoto.whole(photo)),
                    reading(reading.step()));
        } else {
            layout.add(
                    viewfinder(),
                    choosing(((ScanPresenter.Choosing) state).problem().get()));
        }
        return element("main", "play", layout, sources.input()).afterDraw(main -> Dom.catchFocus());
    }

    @Override
    public void back() {
        scan.back();
    }

    @Override
    public boolean hasInnerStep() {
        return scan.coversReading();
    }

    @Override
    public boolean onKey(Key key) {
        return scan.state() instanceof ScanPresenter.Checking checking
                ? checking.shown().press(key)
                : scan.state() instanceof ScanPresenter.Marking marking && CornerNodes.press(marking.corners(), key);
    }

    @Override
    public void leave() {
        scan.cancel();
        ReaderWorker.dropSpare();
    }

    private Node bar() {
        String subtitle = scan.state() instanceof ScanPresenter.Checking checking
                ? checking.shown().summary()
                : translated(ScanWords.SUBTITLE);
        boolean hasPicture =
                scan.state() instanceof ScanPresenter.Checking || scan.state() instanceof ScanPresenter.Marking;
        return Pages.header(
                title(),
                subtitle,
                this::back,
                when(
                        scan.state() instanceof ScanPresenter.Checking,
                        () -> Controls.iconButton(Icon.SELECT, translated(ScanWords.MARK), scan::markCorners)),
                when(
                        hasPicture,
                        () -> Controls.iconButton(Icon.CAMERA, translated(ScanWords.ANOTHER), sources::another)));
    }

    /** What lies beside the picture: a heading and what it is about, then the buttons, under the thumb. */
    static Node sheet(String step, Node title, Node body, Node... actions) {
        return element("section", "scan-sheet", title, div("scan-body", body), div("scan-actions", actions))
                .key(step);
    }

    static Node sheetTitle(String title) {
        return element("h2", "panel-title", title);
    }

    static Node tip(Icon icon, String words) {
        return element("p", "scan-tip", icon.node(), span("", words));
    }

    /** For a screen that has the room. */
    static Node extra(Node content) {
        return div("scan-extra", content);
    }

    private static Node viewfinder() {
        return div(
                "stage scan-dark scan-finder",
                cached(
                        TeachingPuzzles.CALCUDOKU,
                        () -> div("scan-sample", BoardNodes.still(BoardView.of(TeachingPuzzles.CALCUDOKU), ""))));
    }

    private Node choosing(String problem) {
        boolean camera = Capabilities.hasTouch();
        return sheet(
                "choosing",
                when(problem.isEmpty(), () -> sheetTitle(translated(ScanWords.INVITATION))),
                problem.isEmpty()
                        ? div(
                                "scan-tips",
                                tip(Icon.GRID, translated(ScanWords.WHAT_IT_READS)),
                                extra(tip(Icon.NOTES, translated(ScanWords.PENCIL_MARKS))),
                                when(!camera, () -> extra(tip(Icon.PICTURE, translated(ScanWords.DROP)))),
                                tip(Icon.LOCK, translated(ScanWords.PRIVATE)))
                        : Pages.alert(problem),
                when(
                        camera,
                        () -> Controls.labelled(
                                "button primary", Icon.CAMERA, translated(ScanWords.TAKE_PHOTO), sources::takePhoto)),
                button(camera ? "button plain" : "button primary", sources::choose, translated(ScanWords.CHOOSE)),
                button("button plain", sources::paste, translated(OpenWords.PASTE)));
    }

    private Node reading(PictureReader.@Nullable Step step) {
        String doing = translated(
                step == null
                        ? ScanWords.OPENING
                        : switch (step) {
                            case FINDING_GRIDS -> ScanWords.FINDING;
                            case FLATTENING -> ScanWords.FLATTENING;
                            case READING -> ScanWords.READING;
                            case CHECKING -> WorkshopWords.CHECKING;
                        });
        List<PictureReader.Step> steps = List.of(PictureReader.Step.values());
        int begun = step == null ? 0 : steps.indexOf(step) + 1;
        return sheet(
                "reading",
                div("", sheetTitle(doing)).role("status"),
                div(
                        "",
                        div("scan-progress")
                                .silent()
                                .attr("style", "--done:" + (begun + 1) + ";--steps:" + (steps.size() + 2)),
                        tip(Icon.LOCK, translated(ScanWords.PRIVATE))),
                Controls.cancel(scan::cancel));
    }

    private Node marking(ScanPresenter.Setback setback) {
        List<Node> read = List.of(button("button primary", scan::readWithinCorners, translated(ScanWords.READ_IT)));
        return switch (setback) {
            case NONE -> marking(translated(ScanWords.MARK), read, tip(Icon.SELECT, translated(ScanWords.HOW_TO_MARK)));
            case NO_GRID ->
                marking(translated(ScanWords.NO_GRID), read, tip(Icon.SELECT, translated(ScanWords.HOW_TO_MARK)));
            case NONE_WITHIN_CORNERS ->
                marking(translated(ScanWords.NO_GRID), read, tip(Icon.SELECT, translated(ScanWords.NONE_WITHIN)));
            case BLURRED ->
                marking(
                        translated(ScanWords.BLURRED),
                        List.of(
                                button("button primary", sources::another, translated(ScanWords.ANOTHER)),
                                button("button plain", scan::readWithinCorners, translated(ScanWords.READ_IT))),
                        tip(Icon.CAMERA, translated(ScanWords.BLURRED_ADVICE)),
                        tip(Icon.SELECT, translated(ScanWords.OR_MARK)));
            case READER_FAILED ->
                marking(
                        translated(ShellWords.NOT_LOADED_TITLE),
                        List.of(Controls.tryAgain(scan::tryAgain)),
                        tip(Icon.RESTART, translated(ShellWords.NOT_LOADED)));
        };
    }

    private Node marking(String title, List<Node> actions, Node... tips) {
        List<Node> buttons = new ArrayList<>(actions);
        buttons.add(button("button plain", scan::openWorkshop, translated(ScanWords.BY_HAND)));
        return sheet("marking", sheetTitle(title), div("scan-tips", tips).role("alert"), buttons.toArray(Node[]::new));
    }
}
