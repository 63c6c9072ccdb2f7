package brassatlas.web.browser;

import com.microsoft.playwright.Browser;
import java.util.List;

/** The screens that tests visit from. All but the desktop have touch. */
public enum Device {
    PHONE(390, 844),
    SMALL_PHONE(320, 568),
    ANDROID(360, 640),
    SHORT_PHONE(390, 720),
    LANDSCAPE(844, 390),
    SMALL_LANDSCAPE(568, 320),
    TABLET(820, 1180),
    DESKTOP(1280, 800);

    /** The screens at which no text may be cut off. */
    public static final List<Device> TIGHT = List.of(SMALL_PHONE, ANDROID, SHORT_PHONE, SMALL_LANDSCAPE, DESKTOP);

    private final int width;
    private final int height;

    Device(int width, int height) {
        this.width = width;
        this.height = height;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    Browser.NewContextOptions options() {
        boolean handheld = this != DESKTOP;
        return new Browser.NewContextOptions()
                .setViewportSize(width, height)
                .setIsMobile(handheld)
                .setHasTouch(handheld);
    }
}
