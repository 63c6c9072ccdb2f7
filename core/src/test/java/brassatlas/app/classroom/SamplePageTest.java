package brassatlas.app.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.app.TestServices;
import java.util.List;
import org.junit.jupiter.api.Test;

class SamplePageTest {
    private final TestServices page = new TestServices();
    private final SetMaker maker = new SetMaker(page.services, new DealMemo());

    @Test
    void theSampleFollowsTheForm() {
        assertThat(maker.samplePage().rules()).as("before any puzzle has come").isEmpty();
        assertThat(sizes()).containsExactly(4, 4, 4, 4);

        PlanForm.Group group = maker.form().groups().get(0);
        group.kinds().get(0).count().type("1");
        group.addKind().count().type("2");
        maker.form().weeks().type("3");

        assertThat(sizes()).containsExactly(4, 5, 5);
        assertThat(maker.samplePage().whose()).isEqualTo("Week 1");
        assertThat(maker.samplePage().total()).isEqualTo(3);
    }

    private List<Integer> sizes() {
        for (int drawing = 0; drawing < 4; drawing++) {
            maker.samplePage();
            page.engine.replyToAll();
        }
        return maker.samplePage().exercises().stream()
                .map(each -> each.puzzle().size())
                .toList();
    }
}
