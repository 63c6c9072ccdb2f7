package brassatlas.web.stress;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.web.browser.BrowserTest;
import brassatlas.web.browser.Device;
import brassatlas.web.browser.Tab;
import brassatlas.web.browser.Visitor;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Two tabs on one storage. One reloads, to show that no move is lost; the other never does, to show that nothing leaks. */
class MonkeyIT extends BrowserTest {
    private static final int STEPS = Integer.getInteger("monkey.steps", 150);
    private static final int SEED = Integer.getInteger("monkey.seed", 1);
    private static final int STEPS_A_TURN = 25;
    private static final int STEPS_A_REPORT = 1000;
    private static final int STEPS_REMEMBERED = 30;

    @Test
    @Timeout(value = 2, unit = TimeUnit.HOURS) // For the long run.
    void randomUseLogsNoErrorLosesNoMoveAndLeaksNothing() {
        // Nobody looks at the pixels, and painting them is much of the cost.
        Visitor visitor = visitor(Device.PHONE, options -> options.setDeviceScaleFactor(0.25));
        Random dice = new Random(SEED);
        Tab lasting = visitor.open("#/");
        List<Monkey> monkeys =
                List.of(new Monkey(visitor.open("#/calcudoku"), dice, true), new Monkey(lasting, dice, false));
        Monkey.ROUTES.forEach(monkeys.get(1)::visit);
        Footprint first = footprint(lasting, monkeys.get(1));

        Deque<String> recent = new ArrayDeque<>();
        for (int step = 1; step <= STEPS; step++) {
            int turn = step / STEPS_A_TURN % 2;
            try {
                recent.addLast("tab " + turn + ": " + monkeys.get(turn).act());
                visitor.assertNoErrors();
            } catch (AssertionError | RuntimeException e) {
                throw new AssertionError("Step " + step + " of seed " + SEED + " failed after " + recent, e);
            }
            if (recent.size() > STEPS_REMEMBERED) {
                recent.removeFirst();
            }
            if (step % STEPS_A_REPORT == 0) {
                System.out.println("Step " + step + ": " + footprint(lasting, monkeys.get(1)));
            }
        }

        for (Monkey monkey : monkeys) {
            monkey.visit("#/mathrax/151");
            monkey.comeBack();
            assertThat(monkey.boardsCompared()).isPositive();
        }
        Footprint last = footprint(lasting, monkeys.get(1));
        // A screen that has just been left can linger for a moment. A leak stays for good.
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(20);
        while (last.listeners() >= first.listeners() + 100 && System.nanoTime() < deadline) {
            System.out.println("Still held: " + last);
            last = Footprint.of(lasting.settle());
        }
        System.out.printf(
                "%d steps, %d boards compared; from %s to %s%n",
                STEPS, monkeys.stream().mapToInt(Monkey::boardsCompared).sum(), first, last);
        assertThat(last.dataKilobytes()).isLessThan(first.dataKilobytes() + 1500);
        assertThat(last.nodes()).isLessThan(first.nodes() + 1000);
        assertThat(last.listeners()).isLessThan(first.listeners() + 100);
        assertThat(last.workers()).isLessThanOrEqualTo(5);
    }

    /** The page holds on to its last board and to the screen tapped last, so those must be the same each time. */
    private static Footprint footprint(Tab tab, Monkey monkey) {
        monkey.visit("#/nowhere");
        monkey.visit("#/first/sealed");
        monkey.visit("#/make");
        tab.tap(tab.page().locator("nav a[href='#/']")).awaitScreen();
        return Footprint.of(tab);
    }
}
