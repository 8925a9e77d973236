// Stands for Apple's SDK where that is absent, so that Objective-C headers can be read on any machine. It has only
// what changes how a declaration reads. martlet-c adds a guess for every other name that turns out to be missing.

typedef long __martlet_missing;

#if __has_include(<Foundation/Foundation.h>)
#import <Foundation/Foundation.h> // also for headers that use @import
#else

#include <float.h>
#include <limits.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if !__has_include(<sys/types.h>)
typedef long ssize_t;
typedef long time_t;
typedef long long off_t;
typedef struct __sFILE FILE;
#endif

#define TARGET_OS_MAC __is_target_vendor(apple)
#define TARGET_OS_IOS __is_target_os(ios)
#define TARGET_OS_TV __is_target_os(tvos)
#define TARGET_OS_WATCH __is_target_os(watchos)
#define TARGET_OS_VISION __is_target_os(xros)
#define TARGET_OS_OSX __is_target_os(macos)
#define TARGET_OS_IPHONE (TARGET_OS_MAC && !TARGET_OS_OSX)
#define TARGET_OS_SIMULATOR __is_target_environment(simulator)
#define TARGET_OS_MACCATALYST __is_target_environment(macabi)

#define FOUNDATION_EXPORT extern
#define FOUNDATION_EXTERN extern
#define FOUNDATION_IMPORT extern
#define UIKIT_EXTERN extern
#define APPKIT_EXTERN extern
#define OBJC_EXPORT extern
#define OBJC_EXTERN extern
#define CF_EXPORT extern
#define NS_INLINE static inline
#define CF_INLINE static inline
#define CG_INLINE static inline
#define __BEGIN_DECLS
#define __END_DECLS
#ifndef __nullable
#define __nullable _Nullable
#define __nonnull _Nonnull
#endif
#define IBInspectable
#define IB_DESIGNABLE

#define NS_ASSUME_NONNULL_BEGIN _Pragma("clang assume_nonnull begin")
#define NS_ASSUME_NONNULL_END _Pragma("clang assume_nonnull end")
#define CF_ASSUME_NONNULL_BEGIN NS_ASSUME_NONNULL_BEGIN
#define CF_ASSUME_NONNULL_END NS_ASSUME_NONNULL_END
#define NS_HEADER_AUDIT_BEGIN(...) NS_ASSUME_NONNULL_BEGIN
#define NS_HEADER_AUDIT_END(...) NS_ASSUME_NONNULL_END

#define __MARTLET_ENUM(attributes, type, name) enum name : type name; enum __attribute__(attributes) name : type
#define __MARTLET_NAMED(type, name) __MARTLET_ENUM((enum_extensibility(open)), type, name)
#define __MARTLET_UNNAMED(type) enum : type
#define __MARTLET_THIRD(first, second, third, ...) third
#define NS_ENUM(...) __MARTLET_THIRD(__VA_ARGS__, __MARTLET_NAMED, __MARTLET_UNNAMED, )(__VA_ARGS__)
#define NS_CLOSED_ENUM(type, name) __MARTLET_ENUM((enum_extensibility(closed)), type, name)
#define NS_OPTIONS(type, name) __MARTLET_ENUM((flag_enum, enum_extensibility(open)), type, name)
#define NS_ERROR_ENUM(domain, name) NS_ENUM(NSInteger, name)
#define CF_ENUM NS_ENUM
#define CF_OPTIONS NS_OPTIONS

#define NS_SWIFT_NAME(name) __attribute__((swift_name(#name)))
#define CF_SWIFT_NAME NS_SWIFT_NAME
#define NS_SWIFT_UNAVAILABLE(why) __attribute__((availability(swift, unavailable, message = why)))
#define NS_SWIFT_NOTHROW __attribute__((swift_error(none)))
#define NS_REFINED_FOR_SWIFT __attribute__((swift_private))
#define NS_TYPED_ENUM __attribute__((swift_wrapper(enum)))
#define NS_STRING_ENUM NS_TYPED_ENUM
#define NS_TYPED_EXTENSIBLE_ENUM __attribute__((swift_wrapper(struct)))
#define NS_EXTENSIBLE_STRING_ENUM NS_TYPED_EXTENSIBLE_ENUM
#define NS_NOESCAPE __attribute__((noescape))
#define NS_DESIGNATED_INITIALIZER __attribute__((objc_designated_initializer))
#define NS_UNAVAILABLE __attribute__((unavailable))
#define UNAVAILABLE_ATTRIBUTE __attribute__((unavailable))
#define DEPRECATED_ATTRIBUTE __attribute__((deprecated))
#define DEPRECATED_MSG_ATTRIBUTE(message) __attribute__((deprecated(message)))
#define __deprecated __attribute__((deprecated))
#define __deprecated_msg(message) __attribute__((deprecated(message)))
#define __unused __attribute__((unused))

// API_AVAILABLE(ios(13.0), macos(10.15)) and API_UNAVAILABLE(tvos), for up to five platforms.
#define __MARTLET_SIXTH(a, b, c, d, e, f, ...) f
#define __MARTLET_1(each, a) each(a)
#define __MARTLET_2(each, a, ...) each(a) __MARTLET_1(each, __VA_ARGS__)
#define __MARTLET_3(each, a, ...) each(a) __MARTLET_2(each, __VA_ARGS__)
#define __MARTLET_4(each, a, ...) each(a) __MARTLET_3(each, __VA_ARGS__)
#define __MARTLET_5(each, a, ...) each(a) __MARTLET_4(each, __VA_ARGS__)
#define __MARTLET_EACH(each, ...) \
    __MARTLET_SIXTH(__VA_ARGS__, __MARTLET_5, __MARTLET_4, __MARTLET_3, __MARTLET_2, __MARTLET_1, )(each, __VA_ARGS__)
#define __MARTLET_SINCE_ios(version) ios, introduced = version
#define __MARTLET_SINCE_macos(version) macos, introduced = version
#define __MARTLET_SINCE_macosx(version) macos, introduced = version
#define __MARTLET_SINCE_tvos(version) tvos, introduced = version
#define __MARTLET_SINCE_watchos(version) watchos, introduced = version
#define __MARTLET_SINCE_visionos(version) visionos, introduced = version
#define __MARTLET_SINCE_macCatalyst(version) macCatalyst, introduced = version
#define __MARTLET_SINCE_maccatalyst(version) macCatalyst, introduced = version
#define __MARTLET_SINCE(platform) __attribute__((availability(__MARTLET_SINCE_##platform)))
#define __MARTLET_NEVER(platform) __attribute__((availability(platform, unavailable)))
#define API_AVAILABLE(...) __MARTLET_EACH(__MARTLET_SINCE, __VA_ARGS__)
#define API_UNAVAILABLE(...) __MARTLET_EACH(__MARTLET_NEVER, __VA_ARGS__)
#define API_DEPRECATED(message, ...) __attribute__((deprecated(message)))
#define API_DEPRECATED_WITH_REPLACEMENT(...) __attribute__((deprecated))

typedef bool BOOL;
#define YES __objc_yes
#define NO __objc_no
#define nil ((id)0)
typedef long NSInteger;
typedef unsigned long NSUInteger;
#define NSIntegerMax LONG_MAX
#define NSIntegerMin LONG_MIN
#define NSUIntegerMax ULONG_MAX
typedef unsigned short unichar;
typedef double NSTimeInterval;
typedef double CGFloat;
typedef struct CGPoint { CGFloat x, y; } CGPoint;
typedef struct CGSize { CGFloat width, height; } CGSize;
typedef struct CGRect { CGPoint origin; CGSize size; } CGRect;
typedef struct NSRange { NSUInteger location, length; } NSRange;

@protocol NSObject
@end
@protocol NSCopying
@end
@protocol NSCoding
@end
@protocol NSSecureCoding <NSCoding>
@end

__attribute__((objc_root_class))
@interface NSObject <NSObject>
- (instancetype)init;
@end

#define __MARTLET_CLASS(...) @interface __VA_ARGS__ : NSObject @end
__MARTLET_CLASS(NSString)
__MARTLET_CLASS(NSNumber)
__MARTLET_CLASS(NSData)
__MARTLET_CLASS(NSDate)
__MARTLET_CLASS(NSURL)
__MARTLET_CLASS(NSError)
__MARTLET_CLASS(NSArray<__covariant Element>)
__MARTLET_CLASS(NSMutableArray<Element>)
__MARTLET_CLASS(NSSet<__covariant Element>)
__MARTLET_CLASS(NSMutableSet<Element>)
__MARTLET_CLASS(NSOrderedSet<__covariant Element>)
__MARTLET_CLASS(NSEnumerator<Element>)
__MARTLET_CLASS(NSHashTable<Element>)
__MARTLET_CLASS(NSDictionary<__covariant Key, __covariant Value>)
__MARTLET_CLASS(NSMutableDictionary<Key, Value>)
__MARTLET_CLASS(NSMapTable<Key, Value>)
__MARTLET_CLASS(NSCache<Key, Value>)
__MARTLET_CLASS(OS_dispatch_queue)

typedef OS_dispatch_queue *dispatch_queue_t;
typedef void (^dispatch_block_t)(void);
typedef NSString *NSErrorDomain;
typedef NSString *NSErrorUserInfoKey;
typedef NSString *NSNotificationName NS_TYPED_EXTENSIBLE_ENUM;

#endif
