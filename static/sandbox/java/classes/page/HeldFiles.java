package page;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import javax.tools.FileObject;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.JavaFileObject.Kind;
import javax.tools.StandardLocation;

/** What javac has for a file system: the module java.base, and a class path with our own few classes. */
final class HeldFiles implements JavaFileManager {
    private static final String MODULE = "java.base";
    private static final Location BASE = StandardLocation.locationFor(MODULE);

    @Override
    public Iterable<JavaFileObject> list(Location location, String name, Set<Kind> kinds, boolean recurses) {
        boolean isOurs = name.equals("page") || name.startsWith("javafx");
        List<JavaFileObject> files = new ArrayList<>();
        if (kinds.contains(Kind.CLASS) && location == (isOurs ? StandardLocation.CLASS_PATH : BASE)) {
            for (String each : HeldFile.classesIn(name.replace('.', '/'))) {
                files.add(HeldFile.ofClass(each));
            }
        }
        return files;
    }

    @Override
    public String inferBinaryName(Location location, JavaFileObject file) {
        return ((HeldFile) file).binaryName();
    }

    @Override
    public boolean hasLocation(Location location) {
        return location == BASE || location == StandardLocation.SYSTEM_MODULES || location == StandardLocation.CLASS_PATH;
    }

    @Override
    public Iterable<Set<Location>> listLocationsForModules(Location location) {
        return location == StandardLocation.SYSTEM_MODULES ? List.of(Set.of(BASE)) : List.of();
    }

    @Override
    public String inferModuleName(Location location) {
        return MODULE;
    }

    @Override
    public JavaFileObject getJavaFileForInput(Location location, String name, Kind kind) {
        return location == BASE && kind == Kind.CLASS ? HeldFile.ofClass("modules/" + name) : null;
    }

    @Override
    public JavaFileObject getJavaFileForOutput(Location location, String name, Kind kind, FileObject sibling) {
        return HeldFile.ofClass(name);
    }

    @Override
    public FileObject getFileForInput(Location location, String packageName, String name) {
        return null;
    }

    @Override
    public FileObject getFileForOutput(Location location, String packageName, String name, FileObject sibling) {
        return null;
    }

    @Override
    public ClassLoader getClassLoader(Location location) {
        return null;
    }

    @Override
    public boolean contains(Location location, FileObject file) {
        return true;
    }

    @Override
    public boolean isSameFile(FileObject first, FileObject second) {
        return first == second;
    }

    @Override
    public boolean handleOption(String option, Iterator<String> rest) {
        return false;
    }

    @Override
    public int isSupportedOption(String option) {
        return -1;
    }

    @Override
    public void flush() {}

    @Override
    public void close() {}
}
