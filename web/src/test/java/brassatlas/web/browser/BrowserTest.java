package brassatlas.web.browser;

import com.microsoft.playwright.Browser;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.function.Executable;

/** Gives a test visitors to the built site, served from a sub-folder, and closes them after it. */
public abstract class BrowserTest implements AutoCloseable {
    private final Deque<AutoCloseable> opened = new ArrayDeque<>();
    private HostedSite site;

    @BeforeEach
    void restartSeeds() {
        Pinned.restartSeeds();
    }

    /** A new visitor's first tab. */
    public Tab open(Device device, String route) {
        return visitor(device).open(route);
    }

    public Visitor visitor(Device device) {
        return visitor(device, options -> {});
    }

    public Visitor visitor(Device device, Consumer<Browser.NewContextOptions> adjust) {
        if (site == null) {
            site = closeAfterwards(HostedSite.plain(HostedSite.BUILT));
        }
        return closeAfterwards(new Visitor(site, device, adjust));
    }

    public <T extends AutoCloseable> T closeAfterwards(T resource) {
        opened.push(resource);
        return resource;
    }

    @AfterEach
    @Override
    public void close() {
        Assertions.assertAll(opened.stream().<Executable>map(resource -> resource::close));
    }
}
