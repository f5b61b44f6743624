/* The extension module around the stages. entries.py writes its ENTRIES: a function for each stage, and their table.

   Python's stable ABI is declared here rather than included, so that no other system's headers are needed. */

typedef struct Object Object;
typedef long long Whole;

typedef struct {
    const char *name;
    Object *(*call)(Object *module, Object **given, Whole count);
    int convention;
    const char *doc;
} Method;

typedef struct {
    Whole references;
    void *type, *init;
    Whole index;
    void *copy;
    const char *name, *doc;
    Whole state;
    Method *methods;
    void *slots, *traverse, *clear, *free;
} Definition;

enum { FAST_CALL = 0x80, STABLE_ABI = 3 };

Object *PyBool_FromLong(long);
Object *PyErr_Occurred(void);
void *PyEval_SaveThread(void);
void PyEval_RestoreThread(void *);
double PyFloat_AsDouble(Object *);
Object *PyFloat_FromDouble(double);
Object *PyImport_ImportModule(const char *);
Whole PyLong_AsLongLong(Object *);
Object *PyLong_FromLongLong(Whole);
Object *PyModule_Create2(Definition *, int);
Object *PyNumber_Long(Object *);
Object *PyObject_CallFunction(Object *, const char *, ...);
Object *PyObject_GetAttrString(Object *, const char *);
int PyObject_IsTrue(Object *);
Object *PyTuple_GetItem(Object *, Whole);
Object *PyErr_Format(Object *, const char *, ...);
Object *Py_BuildValue(const char *, ...);
void Py_DecRef(Object *);

/* Arguments are converted as Numba converts them. A null object means that an exception is already set. */

static Whole whole(Object *given) {
    Object *number = given ? PyNumber_Long(given) : 0;
    Whole value = number ? PyLong_AsLongLong(number) : 0;
    Py_DecRef(number);
    return value;
}

static double real(Object *given) { return given ? PyFloat_AsDouble(given) : 0; }

static char flag(Object *given) { return given && PyObject_IsTrue(given) > 0; }

static Object *part(Object *tuple, Whole index) { return tuple ? PyTuple_GetItem(tuple, index) : 0; }

static Object *imported(const char *module, const char *name) {
    Object *home = PyErr_Occurred() ? 0 : PyImport_ImportModule(module);
    return home ? PyObject_GetAttrString(home, name) : 0;
}

static Object *fail(const char *exception, const char *message) {
    return PyErr_Format(imported("builtins", exception), "%s", message);
}

/* ENTRIES */

static Definition definition = {.references = 1, .name = "kernels", .state = -1, .methods = methods};

#ifdef _WIN32
/* The library is linked with no C start-up code, which would have defined these. */
int _fltused;
int DllMainCRTStartup(void *library, unsigned reason, void *reserved) { return 1; }
__declspec(dllexport)
#endif
Object *PyInit_kernels(void) {
    import_classes();
    return PyErr_Occurred() ? 0 : PyModule_Create2(&definition, STABLE_ABI);
}
