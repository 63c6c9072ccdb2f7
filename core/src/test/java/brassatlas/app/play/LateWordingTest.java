package brassatlas.app.play;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.game.Moment;
import brassatlas.text.Language;
import brassatlas.text.Message;
import brassatlas.text.ShellWords;
import brassatlas.text.Translation;
import java.lang.reflect.Proxy;
import java.util.Locale;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** What waits on screen is worded in the language of the moment that it is drawn. */
class LateWordingTest {
    /** English in capitals, where a sentence has nothing to fill in. */
    private static final Translation SHOUTED = (Translation) Proxy.newProxyInstance(
            Translation.class.getClassLoader(),
            new Class<?>[] {Translation.class},
            (self, method, arguments) -> switch (method.getName()) {
                case "equals" -> arguments[0] instanceof Proxy;
                case "language" -> Language.TRANSLATED.get(0);
                case "template" ->
                    arguments[0] instanceof String key && !key.contains("{") ? key.toUpperCase(Locale.ROOT) : null;
                default -> method.invoke(Message.ENGLISH, arguments);
            });

    private final TestScreen screen = new TestScreen(TestScreen.CAGES);

    @AfterEach
    void returnToEnglish() {
        Message.use(Message.ENGLISH);
    }

    @Test
    void aRefusedDealFollowsAChangeOfLanguage() {
        screen.play.newBoard().deal();
        screen.page.engine.failNext();
        Message.use(SHOUTED);
        assertThat(screen.play.newBoard().refusal()).isEqualTo(ShellWords.NOT_LOADED.toUpperCase(Locale.ROOT));
    }

    @Test
    void theFinishAsksForItsEasiestStepAgainAfterAChangeOfLanguage() {
        SolveReview review = screen.type(0, 2).finish().play.finish().review().orElseThrow();
        Moment mistake = review.pace().chief().orElseThrow();
        assertThat(review.idea(mistake)).isEmpty();
        screen.page.engine.replyToAll();
        String english = review.idea(mistake).orElseThrow().headline();

        Message.use(SHOUTED);
        assertThat(review.idea(mistake)).isEmpty();
        screen.page.engine.replyToAll();
        assertThat(review.idea(mistake).orElseThrow().headline())
                .isNotEqualTo(english)
                .isEqualToIgnoringCase(english);
    }
}
