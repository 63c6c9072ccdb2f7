package brassatlas.app.workshop;

/** What taps and the pad are working on. */
public enum Layer {
    CAGES,
    SEALS,
    GIVENS
}
