package brassatlas.assembler;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TokensTest {
    @Test
    void bracketsRoundAChainAreLeftOut() {
        assertThat(trimmed("x=(((a.b).c(d+1))).e;return(f)")).isEqualTo("x=a.b.c(d+1).e;return f");
    }

    @Test
    void bracketsThatMeanSomethingStay() {
        String script =
                "if(a)f(b)(c);x=(a+b).c;x=(new A).b;x=new(f(a));x=(1).a;x=(typeof(a)).b;x=()=>(a,b);(function(){})()";

        assertThat(trimmed(script)).isEqualTo(script);
    }

    private static String trimmed(String script) {
        return Tokens.of(script).withoutSpareBrackets().text();
    }
}
