@import ObjectiveC;

#define NS_ASSUME_NONNULL_BEGIN _Pragma("clang assume_nonnull begin")
#define NS_ASSUME_NONNULL_END _Pragma("clang assume_nonnull end")
#define NS_DESIGNATED_INITIALIZER __attribute__((objc_designated_initializer))
#define NS_SWIFT_NAME(name) __attribute__((swift_name(#name)))
#define NS_ENUM(type, name)                                                                                            \
    enum __attribute__((enum_extensibility(open))) name : type name;                                                   \
    enum name : type
#define NS_OPTIONS(type, name)                                                                                         \
    enum __attribute__((flag_enum, enum_extensibility(open))) name : type name;                                        \
    enum name : type

__attribute__((swift_bridge("Swift.String")))
@interface NSString : NSObject
@end
