package page;

/** Stands in the body of a method that needs something which the page lacks. */
public final class Absent {
    private Absent() {}

    /** Ends the case. It has a result only so that the call can follow {@code throw}. */
    public static native Error halt(String setback);
}
