#import <UIKit/UIKit.h>

NS_ASSUME_NONNULL_BEGIN

@class STLCounter;

typedef NS_ENUM(NSInteger, STLMood) { STLMoodQuiet, STLMoodBusy = 5 };
typedef NS_OPTIONS(NSUInteger, STLGoods) { STLGoodsFruit = 1, STLGoodsFish = 2 };

@protocol STLCounterDelegate <NSObject>
- (NSInteger)counter:(STLCounter*)counter priceOfItemAtIndex:(NSInteger)index;
@optional
- (void)counterDidClose:(STLCounter*)counter;
@end

@interface STLTill : NSObject
@property(class, readonly) STLTill* sharedTill;
@property(readonly) NSInteger takings;
+ (instancetype)tillWithFloat:(NSInteger)amount;
@end

@interface STLCounter : UIView
@property(nonatomic, weak, nullable) id<STLCounterDelegate> delegate;
@property(nonatomic, readonly, getter=isOpen) BOOL open;
@property(nonatomic) STLMood mood;
@property(nonatomic) STLGoods goods;
- (instancetype)initWithName:(NSString*)name till:(nullable STLTill*)till NS_DESIGNATED_INITIALIZER;
- (void)sellItem:(NSString*)item then:(void (^)(NSInteger price))then;
- (void)putThing:(STLTill*)thing NS_SWIFT_NAME(stock(with:));
@end

@interface STLCounter (Cleaning)
- (void)sweep;
@end

@interface UIView (Stall)
- (nullable STLCounter*)stl_nearestCounter;
@end

NS_ASSUME_NONNULL_END
