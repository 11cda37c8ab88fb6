/* The least GenTL producer that gives harvesters Mono16: one GigE Vision camera, through Aravis.
 *
 * Every line of every image is followed by PADDING bytes, as some frame grabbers deliver them.
 * Build with -DHOST and -DCAMERA, the two ends' addresses. Numbers are the GenTL standard's. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Declared here so that only Aravis's runtime package is needed. */
void *g_inet_address_new_from_string(const char *);
void g_object_set(void *, const char *, ...);
void g_object_unref(void *);
void *arv_gv_device_new(void *, void *, void **);
int arv_gv_device_is_controller(void *);
void arv_gv_device_set_packet_size_adjustment(void *, int);
void arv_gv_device_set_stream_options(void *, int);
const char *arv_device_get_genicam_xml(void *, size_t *);
int arv_device_read_memory(void *, uint64_t, uint32_t, void *, void **);
int arv_device_write_register(void *, uint64_t, uint32_t, void **);
void *arv_device_create_stream(void *, void *, void *, void **);
void arv_stream_push_buffer(void *, void *);
void *arv_stream_timeout_pop_buffer(void *, uint64_t);
void *arv_buffer_new_allocate(size_t);
const char *arv_buffer_get_data(void *, size_t *);
int arv_buffer_get_status(void *);
int arv_buffer_get_image_width(void *);
int arv_buffer_get_image_height(void *);
uint64_t arv_buffer_get_frame_id(void *);
uint64_t arv_buffer_get_timestamp(void *);

enum { OK, NOT_IMPLEMENTED = -1003, DENIED = -1005, IO = -1010, TIMEOUT = -1011 };
enum { STRING = 1, INT32 = 5, UINT64 = 8, POINTER = 10, BOOL8 = 11, SIZE = 12 };
enum { PADDING = 8, MOST_BUFFERS = 64, PAYLOAD = (640 * 2 + PADDING) * 480 };
enum { XML_ADDRESS = 0x40000000 };

typedef struct {
    char *data;
    void *user;
    int queued, torn;
    uint64_t width, height, id, time_ns;
} Buffer;

static const char MODULE_XML[] =
    "<?xml version='1.0'?><RegisterDescription ModelName='Module' VendorName='Test' "
    "StandardNameSpace='None' SchemaMajorVersion='1' SchemaMinorVersion='1' "
    "SchemaSubMinorVersion='0' MajorVersion='1' MinorVersion='0' SubMinorVersion='0' "
    "ProductGuid='00000000-0000-0000-0000-000000000001' "
    "VersionGuid='00000000-0000-0000-0000-000000000001' "
    "xmlns='http://www.genicam.org/GenApi/Version_1_1'>"
    "<Category Name='Root'/><Port Name='Device'/></RegisterDescription>";

static char module, remote_port; /* Their addresses are the handles. */
static void *device, *stream;
static Buffer buffers[MOST_BUFFERS];
static int announced;

/* Where an info call wants its answer. */
#define INFO int32_t command, int32_t *type, void *out, size_t *size
#define TEXT(value) answer(type, out, size, STRING, value, strlen(value) + 1)
#define NUMBER(kind, bytes, value) answer(type, out, size, kind, &(uint64_t){value}, bytes)

static int answer(int32_t *type, void *out, size_t *size, int kind, const void *value, size_t n) {
    if (type) *type = kind;
    if (out) memcpy(out, value, n);
    *size = n;
    return OK;
}

static int name(char *out, size_t *size) { return answer(NULL, out, size, STRING, "test", 5); }
static int handle(void **out) { return *out = &module, OK; }
static int one(uint32_t *count) { return *count = 1, OK; }

static const char *xml_of(void *port, size_t *size) {
    if (port == &remote_port) return arv_device_get_genicam_xml(device, size);
    return *size = strlen(MODULE_XML), MODULE_XML;
}

#define SUCCEED(function) int function() { return OK; }
#define DECLINE(function) int function() { return NOT_IMPLEMENTED; }
SUCCEED(GCInitLib) SUCCEED(GCCloseLib) SUCCEED(TLClose) SUCCEED(IFClose) SUCCEED(EventFlush)
SUCCEED(EventKill) SUCCEED(GCUnregisterEvent) SUCCEED(TLUpdateInterfaceList)
SUCCEED(IFUpdateDeviceList) SUCCEED(DSFlushQueue)
DECLINE(GCGetPortURL) DECLINE(EventGetDataInfo) DECLINE(DSAllocAndAnnounceBuffer)
DECLINE(DSGetBufferID) DECLINE(GCReadPortStacked) DECLINE(GCWritePortStacked)
DECLINE(DSGetBufferChunkData) DECLINE(IFGetParentTL) DECLINE(DevGetParentIF)
DECLINE(DSGetParentDev) DECLINE(DSGetNumBufferParts) DECLINE(DSGetBufferPartInfo)
DECLINE(DSAnnounceCompositeBuffer) DECLINE(DSGetNumFlows) DECLINE(DSGetFlowInfo)
DECLINE(DSGetNumBufferSegments) DECLINE(DSGetBufferSegmentInfo)

int GCGetLastError(int32_t *code, char *out, size_t *size) { return *code = OK, name(out, size); }
int GCGetInfo(INFO) { return command < 8 ? TEXT("test") : NOT_IMPLEMENTED; }
int TLOpen(void **system) { return handle(system); }
int TLGetInfo(void *system, INFO) { return GCGetInfo(command, type, out, size); }
int TLGetNumInterfaces(void *system, uint32_t *count) { return one(count); }
int TLGetInterfaceID(void *system, uint32_t i, char *out, size_t *size) { return name(out, size); }
int TLGetInterfaceInfo(void *system, const char *id, INFO) { return TEXT("test"); }
int TLOpenInterface(void *system, const char *id, void **interface) { return handle(interface); }
int IFGetInfo(void *interface, INFO) { return TEXT("test"); }
int IFGetNumDevices(void *interface, uint32_t *count) { return one(count); }
int IFGetDeviceID(void *interface, uint32_t i, char *out, size_t *size) { return name(out, size); }

int DevGetInfo(void *local, INFO) {
    switch (command) {
    case 3: return TEXT("GEV");
    case 5: return NUMBER(INT32, 4, 1); /* open to reading and writing */
    case 9: return NOT_IMPLEMENTED;     /* tick frequency */
    default: return TEXT("test");
    }
}

int IFGetDeviceInfo(void *interface, const char *id, INFO) {
    return DevGetInfo(NULL, command, type, out, size);
}

int DevClose(void *local) {
    if (device) g_object_unref(device);
    return device = NULL, OK;
}

int IFOpenDevice(void *interface, const char *id, int32_t access, void **local) {
    void *error = NULL;
    device = arv_gv_device_new(g_inet_address_new_from_string(HOST),
                               g_inet_address_new_from_string(CAMERA), &error);
    if (!device) return IO;
    if (!arv_gv_device_is_controller(device)) return DevClose(NULL), DENIED;
    arv_gv_device_set_packet_size_adjustment(device, 0); /* never */
    arv_gv_device_set_stream_options(device, 1);         /* an ordinary socket */
    return handle(local);
}

int DevGetPort(void *local, void **port) { return *port = &remote_port, OK; }
int DevGetNumDataStreams(void *local, uint32_t *count) { return one(count); }
int DevGetDataStreamID(void *local, uint32_t i, char *out, size_t *size) { return name(out, size); }
int DevOpenDataStream(void *local, const char *id, void **data) { return handle(data); }

int GCGetPortInfo(void *port, INFO) {
    if (command >= 5 && command <= 10) return NUMBER(BOOL8, 1, command >= 6 && command <= 8);
    return TEXT("Device");
}

int GCGetNumPortURLs(void *port, uint32_t *count) { return one(count); }

int GCGetPortURLInfo(void *port, uint32_t i, INFO) {
    char url[64];
    size_t length;
    xml_of(port, &length);
    snprintf(url, sizeof url, "local:test.xml;%x;%zx", XML_ADDRESS, length);
    return command == 0 ? TEXT(url) : NOT_IMPLEMENTED;
}

int GCReadPort(void *port, uint64_t address, void *out, size_t *size) {
    size_t length;
    if (address == XML_ADDRESS) return memcpy(out, xml_of(port, &length), *size), OK;
    return arv_device_read_memory(device, address, *size, out, NULL) ? OK : IO;
}

int GCWritePort(void *port, uint64_t address, const uint32_t *word, size_t *size) {
    return arv_device_write_register(device, address, __builtin_bswap32(*word), NULL) ? OK : IO;
}

int DSGetInfo(void *data, INFO) {
    switch (command) {
    case 0: return TEXT("test");
    case 7: return NUMBER(SIZE, 8, PAYLOAD);
    case 9: return NUMBER(BOOL8, 1, 1); /* the stream sets the payload's size */
    case 12: return NUMBER(SIZE, 8, 1); /* least number of buffers */
    default: return NOT_IMPLEMENTED;
    }
}

int DSAnnounceBuffer(void *data, char *memory, size_t size, void *user, void **buffer) {
    buffers[announced] = (Buffer){.data = memory, .user = user};
    return *buffer = &buffers[announced++], OK;
}

int DSRevokeBuffer(void *data, Buffer *buffer, void **memory, void **user) {
    if (memory) *memory = buffer->data;
    if (user) *user = buffer->user;
    return OK;
}

int DSQueueBuffer(void *data, Buffer *buffer) {
    memset(buffer->data, 0xFF, PAYLOAD); /* Whoever kept a view of it will notice. */
    return buffer->queued = 1, OK;
}

int DSStartAcquisition(void *data, int32_t flags, uint64_t count) {
    if (!(stream = arv_device_create_stream(device, NULL, NULL, NULL))) return IO;
    g_object_set(stream, "socket-buffer", 0 /* fixed */, "socket-buffer-size", 4 << 20, NULL);
    for (int i = 0; i < announced; i++)
        arv_stream_push_buffer(stream, arv_buffer_new_allocate(PAYLOAD));
    return OK;
}

int DSStopAcquisition(void *data, int32_t flags) {
    if (stream) g_object_unref(stream);
    return stream = NULL, OK;
}

int DSClose(void *data) { return announced = 0, DSStopAcquisition(data, 0); }

int DSGetBufferInfo(void *data, Buffer *buffer, INFO) {
    switch (command) {
    case 0: return NUMBER(POINTER, 8, (uintptr_t)buffer->data);
    case 1: return NUMBER(SIZE, 8, PAYLOAD);
    case 2: return NUMBER(POINTER, 8, (uintptr_t)buffer->user);
    case 7: return NUMBER(BOOL8, 1, buffer->torn);
    case 10: return NUMBER(SIZE, 8, buffer->width);
    case 11: return NUMBER(SIZE, 8, buffer->height);
    case 14: return NUMBER(SIZE, 8, PADDING);
    case 16: return NUMBER(UINT64, 8, buffer->id);
    case 28: return NUMBER(UINT64, 8, buffer->time_ns);
    default: return NOT_IMPLEMENTED;
    }
}

int GCRegisterEvent(void *source, int32_t kind, void **event) {
    return kind == 1 ? handle(event) : NOT_IMPLEMENTED; /* new buffers only */
}

int EventGetInfo(void *event, INFO) {
    return command == 0 ? NUMBER(INT32, 4, 1) : NUMBER(SIZE, 8, 2 * sizeof(void *));
}

int EventGetData(void *event, void **out, size_t *size, uint64_t timeout_ms) {
    Buffer *buffer = buffers;
    while (buffer < buffers + announced && !buffer->queued) buffer++;
    if (!stream || buffer == buffers + announced) return TIMEOUT;
    void *image = arv_stream_timeout_pop_buffer(stream, timeout_ms * 1000);
    if (!image) return TIMEOUT;
    buffer->queued = 0;
    if (!(buffer->torn = arv_buffer_get_status(image) != 0)) {
        buffer->width = arv_buffer_get_image_width(image);
        buffer->height = arv_buffer_get_image_height(image);
        buffer->id = arv_buffer_get_frame_id(image);
        buffer->time_ns = arv_buffer_get_timestamp(image);
        const char *pixels = arv_buffer_get_data(image, NULL);
        for (size_t row = 0, line = buffer->width * 2; row < buffer->height; row++)
            memcpy(buffer->data + row * (line + PADDING), pixels + row * line, line);
    }
    arv_stream_push_buffer(stream, image);
    out[0] = buffer, out[1] = buffer->user;
    return *size = 2 * sizeof(void *), OK;
}
