package brassatlas.app;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RouteTest {
    @ParameterizedTest
    @CsvSource({
        "'', HOME, ''",
        "'#', HOME, ''",
        "'#/', HOME, ''",
        "'#/mathrax', MATHRAX, ''",
        "'#/mathrax/', MATHRAX, ''",
        "'#/mathrax/17', MATHRAX, 17",
        "'#/calcudoku', CALCUDOKU, ''",
        "'#/play/5:p3h,dA6', PLAY, '5:p3h,dA6'",
        "'#/daily/mathrax/2026-12-25', DAILY, mathrax/2026-12-25",
        "'#/archive', ARCHIVE, ''",
        "'#/learn', LEARN, ''",
        "'#/workshop', WORKSHOP, ''",
        "'#/worksheets', WORKSHEETS, ''",
        "'#/nowhere/3', UNKNOWN, ''"
    })
    void readsEveryPromisedRoute(String hash, Place place, String detail) {
        Route route = Route.parse(hash);

        assertThat(route).isEqualTo(new Route(place, detail));
        assertThat(Route.parse(route.href())).isEqualTo(route);
    }
}
