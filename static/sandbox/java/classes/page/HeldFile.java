package page;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import javax.tools.SimpleJavaFileObject;

/** The learner's text, or a class file that JavaScript holds. */
final class HeldFile extends SimpleJavaFileObject {
    private static final URI NOWHERE = URI.create("held:/Solution.java");

    /** The source itself, or the name of the class. */
    private final String text;

    private HeldFile(Kind kind, String text) {
        super(NOWHERE, kind);
        this.text = text;
    }

    static HeldFile ofSource(String source) {
        return new HeldFile(Kind.SOURCE, source);
    }

    static HeldFile ofClass(String name) {
        return new HeldFile(Kind.CLASS, name);
    }

    static native String[] classesIn(String folder);

    private static native byte[] read(String name);

    private static native void write(byte[] bytes);

    String binaryName() {
        return text.replace('/', '.');
    }

    /** A public class may have any name. */
    @Override
    public boolean isNameCompatible(String simpleName, Kind wanted) {
        return kind == Kind.SOURCE ? !simpleName.endsWith("-info") : text.endsWith(simpleName);
    }

    @Override
    public CharSequence getCharContent(boolean ignoresEncodingErrors) {
        return text;
    }

    @Override
    public InputStream openInputStream() {
        return new ByteArrayInputStream(read(text));
    }

    @Override
    public OutputStream openOutputStream() {
        return new ByteArrayOutputStream() {
            @Override
            public void close() {
                HeldFile.write(toByteArray());
            }
        };
    }
}
