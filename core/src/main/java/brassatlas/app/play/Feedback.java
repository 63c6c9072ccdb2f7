package brassatlas.app.play;

import brassatlas.app.Chime;
import brassatlas.app.Services;
import brassatlas.app.Settings;
import brassatlas.app.live.LiveBoard;
import brassatlas.game.Board;
import brassatlas.game.Clashes;
import brassatlas.game.Event;
import brassatlas.puzzle.Line;
import brassatlas.text.MoveWords;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the player sees, feels and hears when the board changes. */
record Feedback(Services services, LiveBoard liveBoard, PlayView playView) {
    private static final int GLINT_MILLIS = 1000;
    private static final int LINE_BUZZ_MILLIS = 25;
    private static final int MOVE_BUZZ_MILLIS = 8;

    void give(Board before, @Nullable Event step) {
        Board after = liveBoard.board();
        List<Line> completed = Clashes.linesCompleted(before.digits(), after.digits());
        playView.glint(completed);
        if (!completed.isEmpty()) {
            services.host().later(GLINT_MILLIS, () -> playView.endGlint(completed));
        }
        if (services.settings().isOn(Settings.Switch.HAPTICS)) {
            services.host().vibrate(completed.isEmpty() ? MOVE_BUZZ_MILLIS : LINE_BUZZ_MILLIS);
        }
        if (services.settings().isOn(Settings.Switch.SOUND)) {
            Chime move = before.digits().equals(after.digits()) ? Chime.NOTE : Chime.ENTRY;
            services.host()
                    .sound(liveBoard.attempt().isSolved() ? Chime.SOLVED : completed.isEmpty() ? move : Chime.LINE);
        }
        services.host().announce(MoveWords.change(before, step, after) + MoveWords.outcome(after, liveBoard.attempt()));
    }
}
