package brassatlas.web.platform;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.app.learn.TeachingPuzzles;
import brassatlas.engine.ExamineRequest;
import brassatlas.engine.HintRequest;
import brassatlas.engine.ReadRequest;
import brassatlas.engine.Responder;
import brassatlas.format.PuzzleCode;
import brassatlas.format.TwoGridsWriter;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Puzzle;
import brassatlas.web.browser.BrowserTest;
import brassatlas.web.browser.Device;
import brassatlas.web.browser.HostedSite;
import brassatlas.web.browser.Tab;
import brassatlas.web.browser.Visitor;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.AriaRole;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WorkerIT extends BrowserTest {
    private static final String ASK_ALL = """
            async requests => {
              const url = new URL('worker.js', document.getElementById('page-script').src);
              const worker = new Worker(url, {name: 'full-engine'});
              const next = () => new Promise((heard, crashed) => {
                worker.onmessage = event => heard(event.data);
                worker.onerror = event => crashed(new Error(event.message));
              });
              const replies = [await next()];
              for (const request of requests) {
                worker.postMessage(request);
                replies.push(await next());
              }
              return replies.slice(1);
            }""";

    /** Division by zero and overflow behave differently on each platform, so bad input must never reach them. */
    private static final List<String> TEXTS = List.of(
            "4:a_7a__a_aaba,d2s2m8m3d2a6a4s1",
            "5:p3h,dA6S0dA4aS1c",
            "4:a_7a__a_aaba,d0s2m0m3d2a6a4s1",
            "4:a_7a__a_aaba,d2s2m99999999999m3d2a6a4s1",
            "5:p3h,dD0S0dM0aS1c",
            "0:,",
            "9:zzzc,zzl",
            "A A B B\nC C D D\n3 4 1 2\n4 1 2 3\nA: 3+, B: 1−, C: 6×, D: 4÷",
            "A A\n\u0000 \ud83d\ude00\nA: 0÷",
            "");

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void goodAndBadRequestsGetTheSameRepliesAsOnTheJvm(boolean webAssembly) {
        Responder jvm = new Responder();
        List<String> requests = new ArrayList<>(List.of("", "nonsense", "1 "));
        for (String text : TEXTS) {
            ReadRequest read = new ReadRequest(text);
            requests.add(read.encode());
            if (read.decodeReply(jvm.reply(read.encode())) instanceof ReadRequest.Read found) {
                Puzzle puzzle = found.puzzle();
                requests.add(ExamineRequest.of(puzzle, true).encode());
                requests.add(HintRequest.of(puzzle, puzzle.givens(), cell -> Digits.NONE)
                        .encode());
            }
        }
        damagedTexts().forEach(text -> requests.add(new ReadRequest(text).encode()));
        Tab tab = visitor(webAssembly).open("#/mathrax");

        Object replies = tab.page().evaluate(ASK_ALL, requests);

        assertThat(replies).isEqualTo(requests.stream().map(jvm::reply).toList());

        assertThat(tab.engine()).isEqualTo(webAssembly ? "WebAssembly" : "JavaScript");
    }

    @Test
    void aModuleThatDoesNotCompileFallsBackToJavaScript() {
        Visitor visitor = visitor(true);
        visitor.context()
                .route(
                        "**/engine.wasm",
                        route -> route.fulfill(new Route.FulfillOptions()
                                .setContentType("application/wasm")
                                .setBody("damaged")));

        Tab tab = visitor.open("#/calcudoku");
        assertThat(tab.digits()).hasSize(16);
        assertThat(tab.engine()).isEqualTo("JavaScript");
    }

    @Test
    void aWorkerThatCannotLoadIsReportedAndCanBeTriedAgain() {
        Visitor visitor = visitor(true);
        visitor.context().route("**/engine.*", Route::abort);
        visitor.expectError("engine.");
        Tab tab = visitor.open("#/calcudoku");
        assertThat(tab.page().getByRole(AriaRole.ALERT)).isVisible();

        visitor.context().unrouteAll();
        tab.tap(tab.button("Try again"));

        assertThat(tab.digits()).hasSize(16);
    }

    private Visitor visitor(boolean webAssembly) {
        HostedSite site = webAssembly ? HostedSite.plain(HostedSite.BUILT) : HostedSite.strict(HostedSite.BUILT);
        return closeAfterwards(new Visitor(closeAfterwards(site), Device.PHONE, options -> {}));
    }

    /** Each form of puzzle text, with a short stretch replaced by something else. */
    private static List<String> damagedTexts() {
        Puzzle sealed = TeachingPuzzles.SEALED;
        List<String> sound = List.of(
                TEXTS.get(0), TEXTS.get(1), TEXTS.get(7), PuzzleCode.write(sealed), TwoGridsWriter.write(sealed));
        List<String> splinters = List.of("", "0", "9", "2147483648", "a", "z", "E", "x", ":", ",", "%", "÷", " ", "\n");
        Random random = new Random(1);
        List<String> damaged = new ArrayList<>();
        for (int i = 0; i < 400; i++) {
            String text = sound.get(i % sound.size());
            int from = random.nextInt(text.length());
            int to = Math.min(text.length(), from + random.nextInt(4));
            damaged.add(text.substring(0, from) + splinters.get(random.nextInt(splinters.size())) + text.substring(to));
        }
        return damaged;
    }
}
